//! A chance estimated by trying.

/// How many standard errors a 95% confidence interval reaches to each side.
pub(crate) const Z_95: f64 = 1.959_963_984_540_054;

/// How often something happened in a simulation.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "__serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Share {
    value: f64,
    trials: u32,
}

impl Share {
    pub(crate) const fn new(value: f64, trials: u32) -> Self {
        Self { value, trials }
    }

    /// The fraction of the trials, from 0 to 1.
    #[must_use]
    pub const fn value(self) -> f64 {
        self.value
    }

    /// The low and high ends of the 95% confidence interval. It is Wilson's, which holds near 0 and 1 too.
    #[must_use]
    pub fn interval(self) -> [f64; 2] {
        let share = self.value;
        let trials = f64::from(self.trials);
        let z_squared = Z_95 * Z_95;
        let centre = share * trials + z_squared / 2.0;
        let reach = Z_95 * libm::sqrt(trials * share * (1.0 - share) + z_squared / 4.0);
        [(centre - reach).max(0.0), centre + reach].map(|end| (end / (trials + z_squared)).min(1.0))
    }
}
