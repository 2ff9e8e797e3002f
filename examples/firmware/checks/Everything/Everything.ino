// Calls every function that the library's own examples don't, to show that avr-gcc and Rust agree on each call.

#include <ternion.h>

#define CHECK(claim) \
  if (!(claim)) Serial.println(__LINE__)
#define OK(call) CHECK((call) == TERNION_STATUS_OK)

void triples() {
  TernionTriples game;
  TernionDrops drops;
  uint8_t winner;
  OK(ternion_triples_init(&game));
  for (uint32_t card = 0; card < 140000; card++) OK(ternion_triples_draw(&game, card % 2 ? 5 : card < 6 ? 3 + card / 2 : 13));
  OK(ternion_triples_winner(&game, &winner));
  OK(ternion_triples_drops(&game, 1, &drops));
  CHECK(winner == 2 && drops.perfect[12] == 23332 && drops.common_count == 1 && drops.common[0][2] == 5);
  CHECK(ternion_triples_draw(&game, 65537) == TERNION_STATUS_BAD_ARGUMENT);
}

void maximus() {
  uint32_t limbs[TERNION_MAXIMUS_LIMBS(11) + 1];
  char digits[TERNION_MAXIMUS_CHARS(11)];
  uint8_t position[11];
  TernionMove next;
  const size_t len = sizeof limbs / sizeof *limbs;
  OK(ternion_maximus_position_after(11, NULL, "15994", 5, limbs, len, position));
  OK(ternion_maximus_distance(11, NULL, position, limbs, len, digits, sizeof digits));
  OK(ternion_maximus_next_move(11, NULL, position, &next));
  CHECK(strcmp(digits, "1") == 0 && next.army == 11 && next.to == 2);
  CHECK(ternion_maximus_count(65536 + 11, NULL, limbs, len, digits, sizeof digits) == TERNION_STATUS_SHORT_BUFFER);
}

void turtles() {
  TernionTurtles game;
  TernionRules rules;
  TernionOpening opening;
  OK(ternion_turtles_statement_rules(&rules));
  OK(ternion_turtles_init(&game, &rules, 70000));
  for (uint32_t colour = 0; colour < 9; colour++) OK(ternion_turtles_open(&game, colour, &opening));
  CHECK(opening.opened == 9 && opening.owed == 70001 && opening.gift == 10 && opening.ends_round);
}

void setup() {
  Serial.begin(115200);
  maximus();
  turtles();
  triples();
  Serial.println(F("done"));
}

void loop() {}
