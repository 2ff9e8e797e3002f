//! Triangles to pixels, so that a picture's size owes nothing to the window's.

/// Red, green, blue and alpha, with the alpha multiplied in.
pub type Pixel = [u8; 4];

#[derive(Clone, Copy)]
pub struct Corner {
    /// In pixels.
    pub at: [f32; 2],
    /// In the texture's pixels.
    pub texel: [f32; 2],
    pub colour: Pixel,
}

/// Rows of pixels.
pub struct Texture<'a> {
    pub width: usize,
    pub pixels: &'a [Pixel],
}

pub struct Canvas {
    size: [usize; 2],
    pub pixels: Vec<Pixel>,
}

impl Canvas {
    pub fn filled(size: [usize; 2], colour: Pixel) -> Self {
        Self { size, pixels: vec![colour; size[0] * size[1]] }
    }

    /// As a graphics card would. `clip` has the least and the greatest corner of what may be painted.
    pub fn paint(&mut self, mut corners: [Corner; 3], texture: &Texture<'_>, clip: [[f32; 2]; 2]) {
        corners.sort_by(|one, other| one.at[1].total_cmp(&other.at[1]));
        let [top, middle, bottom] = corners.map(|corner| corner.at);
        let area = cross(top, middle, bottom);
        if area == 0.0 {
            return;
        }
        // A pixel is painted if its centre is inside, or on a top or left edge. So neighbours never share one.
        let pixels = |low: f32, high: f32, axis: usize| {
            let first_from = |edge: f32| ((edge - 0.5).ceil() as usize).min(self.size[axis]);
            first_from(low.max(clip[0][axis]))..first_from(high.min(clip[1][axis]))
        };
        let is_flat = corners
            .iter()
            .all(|corner| (corner.colour, corner.texel) == (corners[0].colour, corners[0].texel));
        let flat = is_flat.then(|| shade(&corners, [1.0, 0.0, 0.0], texture));
        for row in pixels(top[1], bottom[1], 1) {
            let y = row as f32 + 0.5;
            let crossing = |from: [f32; 2], to: [f32; 2]| {
                from[0] + (to[0] - from[0]) * (y - from[1]) / (to[1] - from[1])
            };
            let long = crossing(top, bottom);
            let short = if y < middle[1] { crossing(top, middle) } else { crossing(middle, bottom) };
            for column in pixels(long.min(short), long.max(short), 0) {
                let colour = flat.unwrap_or_else(|| {
                    let at = [column as f32 + 0.5, y];
                    let parts = [cross(at, middle, bottom), cross(top, at, bottom), cross(top, middle, at)];
                    shade(&corners, parts.map(|part| part / area), texture)
                });
                blend(&mut self.pixels[row * self.size[0] + column], colour);
            }
        }
    }
}

/// Twice the signed area of a triangle.
fn cross(first: [f32; 2], second: [f32; 2], third: [f32; 2]) -> f32 {
    (second[0] - first[0]) * (third[1] - first[1]) - (second[1] - first[1]) * (third[0] - first[0])
}

fn shade(corners: &[Corner; 3], weights: [f32; 3], texture: &Texture<'_>) -> Pixel {
    let mixed = |value: &dyn Fn(&Corner) -> f32| -> f32 {
        corners.iter().zip(weights).map(|(corner, weight)| value(corner) * weight).sum()
    };
    let [x, y] = [0, 1].map(|axis| mixed(&|corner| corner.texel[axis]) as usize);
    let texel = texture.pixels.get(y * texture.width + x).copied().unwrap_or_default();
    [0, 1, 2, 3].map(|channel| {
        (mixed(&|corner| corner.colour[channel].into()) * f32::from(texel[channel]) / 255.0).round() as u8
    })
}

fn blend(under: &mut Pixel, over: Pixel) {
    if over[3] == u8::MAX {
        *under = over;
        return;
    }
    for (under, channel) in under.iter_mut().zip(over) {
        *under = channel.saturating_add(((u16::from(*under) * u16::from(!over[3]) + 127) / 255) as u8);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_triangles_paint_each_pixel_of_a_square_once_and_only_inside_the_clip() {
        let mut canvas = Canvas::filled([6, 6], [255; 4]);
        let corner = |at| Corner { at, texel: [0.0; 2], colour: [0, 0, 100, 128] };
        let white = Texture { width: 1, pixels: &[[255; 4]] };
        for third in [[-2.0, 4.0], [4.0, -2.0]] {
            canvas.paint([[-2.0, -2.0], [4.0, 4.0], third].map(corner), &white, [[1.0, -9.0], [99.0, 99.0]]);
        }
        for (index, &pixel) in canvas.pixels.iter().enumerate() {
            let is_inside = (1..4).contains(&(index % 6)) && index / 6 < 4;
            assert_eq!(pixel, if is_inside { [127, 127, 227, 255] } else { [255; 4] }, "{index}");
        }
    }
}
