// As much of the SSD1306 as the game needs, so that no other library has to be installed.

#pragma once

#include <Arduino.h>
#include <Wire.h>

const uint8_t SCREEN_ADDRESS = 0x3C;  // A few boards have 0x3D.
const uint8_t COMMANDS = 0x00, PIXELS = 0x40;
const uint8_t PAGES = 8, COLUMNS = 128, BYTES_A_MESSAGE = 16;

// A page is eight rows. Each byte is a column of one, with its lowest bit at the top.
uint8_t picture[PAGES][COLUMNS];

// The digits come first.
enum Glyph : uint8_t { SLASH = 10, ARROW_LEFT, ARROW_RIGHT, FLAG, TICK };
const uint8_t GLYPH_WIDTH = 5;
const uint8_t GLYPHS[][GLYPH_WIDTH] PROGMEM = {
    {0x3E, 0x41, 0x41, 0x41, 0x3E}, {0x00, 0x42, 0x7F, 0x40, 0x00}, {0x62, 0x51, 0x49, 0x49, 0x46},
    {0x22, 0x41, 0x49, 0x49, 0x36}, {0x0F, 0x08, 0x08, 0x7F, 0x08}, {0x4F, 0x49, 0x49, 0x49, 0x31},
    {0x3E, 0x49, 0x49, 0x49, 0x30}, {0x01, 0x01, 0x79, 0x05, 0x03}, {0x36, 0x49, 0x49, 0x49, 0x36},
    {0x06, 0x49, 0x49, 0x49, 0x3E}, {0x40, 0x30, 0x08, 0x06, 0x01}, {0x08, 0x1C, 0x2A, 0x08, 0x08},
    {0x08, 0x08, 0x2A, 0x1C, 0x08}, {0xFC, 0x1C, 0x1C, 0x1C, 0x08}, {0x10, 0x60, 0x30, 0x0C, 0x03},
};

void send(uint8_t kind, const uint8_t *bytes, uint8_t count) {
  Wire.beginTransmission(SCREEN_ADDRESS);
  Wire.write(kind);
  Wire.write(bytes, count);
  Wire.endTransmission();
}

void command(uint8_t code) { send(COMMANDS, &code, 1); }

void startScreen() {
  const uint8_t CHARGE_PUMP = 0x8D, PUMP_ON = 0x14, MIRROR_COLUMNS = 0xA1, MIRROR_ROWS = 0xC8, TURN_ON = 0xAF;
  const uint8_t commands[] = {CHARGE_PUMP, PUMP_ON, MIRROR_COLUMNS, MIRROR_ROWS, TURN_ON};
  delay(100);  // The screen resets itself when power comes on.
  Wire.begin();
  Wire.setClock(400000);
  send(COMMANDS, commands, sizeof commands);
}

void clearPicture() { memset(picture, 0, sizeof picture); }

void showPicture() {
  const uint8_t GO_TO_PAGE = 0xB0, COLUMN_LOW_HALF = 0x00, COLUMN_HIGH_HALF = 0x10;
  for (uint8_t page = 0; page < PAGES; page++) {
    const uint8_t toItsStart[] = {uint8_t(GO_TO_PAGE + page), COLUMN_LOW_HALF, COLUMN_HIGH_HALF};
    send(COMMANDS, toItsStart, sizeof toItsStart);
    for (uint8_t column = 0; column < COLUMNS; column += BYTES_A_MESSAGE) {
      send(PIXELS, &picture[page][column], BYTES_A_MESSAGE);
    }
  }
}

void flash(unsigned long milliseconds) {
  const uint8_t INVERTED = 0xA7, NORMAL = 0xA6;
  command(INVERTED);
  delay(milliseconds);
  command(NORMAL);
}

// Returns the column for the next glyph.
uint8_t drawGlyph(uint8_t page, uint8_t column, uint8_t glyph) {
  for (uint8_t offset = 0; offset < GLYPH_WIDTH; offset++) {
    picture[page][column + offset] ^= pgm_read_byte(&GLYPHS[glyph][offset]);
  }
  return column + GLYPH_WIDTH + 1;
}

uint8_t drawNumber(uint8_t page, uint8_t column, uint32_t number) {
  if (number >= 10) column = drawNumber(page, column, number / 10);
  return drawGlyph(page, column, number % 10);
}

void drawBar(uint8_t page, uint8_t centre, uint8_t halfWidth, uint8_t pixels) {
  memset(&picture[page][centre - halfWidth], pixels, 2 * halfWidth + 1);
}
