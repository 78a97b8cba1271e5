app.lines = Promise.resolve(['U1', 'U4']);
app.register('timetable');
