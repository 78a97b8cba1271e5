interface Segment { type: string; fields: string[] }
interface SegmentParser {
  atEnd(): boolean;
  segment(): Promise<Segment>;
}

export async function collectObservations(parser: SegmentParser): Promise<Map<string, string[]>> {
  const byPatient = new Map<string, string[]>();
  let current: string[] = [];
  while (!parser.atEnd()) {
    const { type, fields } = await parser.segment();
    if (type === 'PID') byPatient.set(fields[0], (current = []));
    else if (type === 'OBX') current.push(fields[1]);
  }
  return byPatient;
}
