document.getElementById('station').placeholder = 'Station';
app.register('search');
