const departures = { harbour: ['08:15', '09:45'], island: ['09:00'] };

export async function nextDeparture(pier) {
  return departures[pier][0];
}
