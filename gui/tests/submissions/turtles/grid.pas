program Turtles;
var
  boxes: ansistring;
  grid: array['0'..'9'] of longint;
  total, held, opened, pairs: longint;
  colour: char;
begin
  readln(total);
  readln(boxes);
  repeat
    while (held < 9) and (opened < total) do
    begin
      inc(opened);
      inc(held);
      inc(grid[boxes[opened]]);
    end;
    pairs := 0;
    for colour := '0' to '9' do
    begin
      inc(pairs, grid[colour] div 2);
      grid[colour] := grid[colour] mod 2;
    end;
    if (pairs = 0) and (held < 9) then break;
    inc(total, pairs);
    dec(held, 2 * pairs);
    if pairs = 0 then
    begin
      inc(total, 10);
      held := 0;
      fillchar(grid, sizeof(grid), 0);
    end
    else if held = 0 then
      inc(total, 8);
  until false;
  writeln(total);
end.
