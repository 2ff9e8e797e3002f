// Prints the fewest moves for 500 armies. Open the Serial Monitor at 115200 baud.

#include <ternion.h>

const uint32_t ARMIES = 500;
uint32_t limbs[TERNION_MAXIMUS_LIMBS(ARMIES)];
char digits[TERNION_MAXIMUS_CHARS(ARMIES)];

void setup() {
  Serial.begin(115200);
  TernionStatus status = ternion_maximus_count(ARMIES, NULL, limbs, TERNION_MAXIMUS_LIMBS(ARMIES), digits, sizeof digits);
  if (status == TERNION_STATUS_OK) Serial.println(digits);
}

void loop() {}
