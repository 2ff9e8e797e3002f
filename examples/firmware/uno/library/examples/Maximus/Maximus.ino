// Maximus on a 128 x 64 SSD1306 screen. Bring every army to the flag.
//
//   Screen   GND to GND, VCC to 5V, SDA to A4, SCL to A5
//   Buttons  left, middle and right: from D2, D3 and D4 to GND
//
// Tap a button to march the top army of the country above it. Hold the middle one for a hint,
// and the left one to undo.

#include <ternion.h>

#include "screen.h"

const uint8_t BUTTON_PINS[] = {2, 3, 4};
const uint8_t LEFT = 0, MIDDLE = 1, GOAL = 2, NOWHERE = 3;
const uint8_t MOST_ARMIES = 5;
const uint32_t FIRST_PAR = 3;
const unsigned long SETTLE_MS = 20, HOLD_MS = 600, REFUSAL_MS = 300, LEAST_CELEBRATION_MS = 1000;

uint8_t position[MOST_ARMIES];
uint8_t armies;
uint32_t par;
TernionHistory history;

uint32_t movesLeft() {
  uint32_t moves = 0;
  ternion_maximus_moves_left(armies, NULL, position, &moves);
  return moves;
}

// With the fewest armies that can be that far from the goal. The moment of a press is the only chance there is.
void deal(uint32_t wanted) {
  armies = 0;
  do {
    armies++;
    ternion_maximus_scramble(armies, NULL, wanted, micros(), position);
    par = movesLeft();
  } while (par < wanted && armies < MOST_ARMIES);
  ternion_history_init(&history);
}

// Each country has a third of the screen: the top army's arrow, the armies, and the ground.
void drawCountry(uint8_t country, bool isHinted) {
  const uint8_t centre = 21 + 43 * country;
  TernionMove march;
  if (ternion_maximus_top_army(armies, NULL, position, country, &march) == TERNION_STATUS_OK) {
    drawGlyph(1, centre - 2, march.to == (country + 1) % 3 ? ARROW_RIGHT : ARROW_LEFT);
  }
  uint8_t page = 6;
  for (uint8_t army = 0; army < armies; army++) {
    if (position[army] == country) drawBar(page--, centre, 18 - 3 * army, 0x7E);
  }
  drawBar(7, centre, 20, isHinted ? 0xFF : 0x01);
  if (country == GOAL) drawGlyph(7, centre - 2, FLAG);
}

void draw(uint8_t hinted) {
  uint32_t moves = 0;
  ternion_history_moves(&history, &moves);
  clearPicture();
  const uint8_t column = drawNumber(0, 0, moves);
  drawNumber(0, drawGlyph(0, column, SLASH), par);
  if (movesLeft() == 0) drawGlyph(0, 122, TICK);
  for (uint8_t country = 0; country < 3; country++) drawCountry(country, country == hinted);
  showPicture();
}

// A level counts once it has lasted. False if it hasn't come within `patience`.
bool settles(uint8_t pin, int level, unsigned long patience) {
  const unsigned long start = millis();
  for (unsigned long since = start; millis() - since < SETTLE_MS;) {
    if (digitalRead(pin) == level) continue;
    since = millis();
    if (since - start >= patience) return false;
  }
  return true;
}

void obey(uint8_t button, bool isHeld) {
  TernionMove hint = {0, NOWHERE, NOWHERE};
  TernionStatus status;
  if (movesLeft() == 0) {
    deal(par + par / 2 + micros() / 4 % 3);
    status = TERNION_STATUS_OK;
  } else if (isHeld && button == MIDDLE) {
    status = ternion_maximus_next_move(armies, NULL, position, &hint);
  } else if (isHeld && button == LEFT) {
    status = ternion_history_undo(&history, armies, position);
  } else {
    status = ternion_maximus_march(armies, NULL, position, button, &history);
  }
  draw(hint.from);
  if (status != TERNION_STATUS_OK) flash(REFUSAL_MS);
  if (movesLeft() == 0) delay(LEAST_CELEBRATION_MS);
}

void setup() {
  for (uint8_t pin : BUTTON_PINS) pinMode(pin, INPUT_PULLUP);
  startScreen();
  deal(FIRST_PAR);
  draw(NOWHERE);
}

void loop() {
  for (uint8_t button = 0; button < 3; button++) {
    const uint8_t pin = BUTTON_PINS[button];
    if (!settles(pin, LOW, 0)) continue;
    const bool isHeld = !settles(pin, HIGH, HOLD_MS);
    obey(button, isHeld);
    while (isHeld && !settles(pin, HIGH, HOLD_MS)) {}
  }
}
