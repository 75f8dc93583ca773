// The code of both passes in one table, in which a function has one index whichever pass saw it.
import type { CodeTable, MachineFunction, Place } from "../../model/profile";

export interface JoinedCode {
  /** The timed pass's places and loops keep their indices. */
  table: CodeTable;
  /** The places that came from the counting pass. */
  counted: Place[];
}

const keyOf = ({ module, address, name }: MachineFunction): string => `${module}\0${address}\0${name}`;

export function joinCode(timed: CodeTable, counted?: CodeTable): JoinedCode {
  if (counted === undefined) return { table: timed, counted: [] };
  const functions = [...timed.functions];
  const known = new Map(functions.map((each, index) => [keyOf(each), index]));
  const indices = counted.functions.map((each) => {
    const index = known.get(keyOf(each)) ?? functions.length;
    functions[index] = { ...functions[index], ...each };
    return index;
  });
  const moved = (loop: number | undefined) => (loop === undefined ? undefined : loop + timed.loops.length);
  const loops = counted.loops.map((loop) => ({
    ...loop,
    function: indices[loop.function] ?? -1,
    parent: moved(loop.parent),
  }));
  const places = counted.places.map((place) => ({
    ...place,
    function: indices[place.function] ?? -1,
    loop: moved(place.loop),
  }));
  return {
    table: { ...timed, functions, loops: [...timed.loops, ...loops], places: [...timed.places, ...places] },
    counted: places,
  };
}
