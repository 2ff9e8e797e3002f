// Names the winner of each Triples stock. Open the Serial Monitor at 115200 baud, set it to send
// a new line, and send 7 and then 5 6 5 6 5 6 8. It is for typing: Serial doesn't report lost bytes.

#include <ternion.h>

TernionReader reader;

void printWinner(void *, uint64_t winner) { Serial.println((int)winner); }

void setup() {
  Serial.begin(115200);
  ternion_reader_init(&reader, TERNION_PUZZLE_TRIPLES, 0);
}

void loop() {
  if (!Serial.available()) return;
  uint8_t next = Serial.read();
  if (ternion_reader_push(&reader, &next, 1, printWinner, NULL) == TERNION_STATUS_OK) return;
  char message[TERNION_MESSAGE_CHARS];
  if (ternion_reader_error(&reader, message, sizeof message) == TERNION_STATUS_OK) Serial.println(message);
  ternion_reader_init(&reader, TERNION_PUZZLE_TRIPLES, 0);
}
