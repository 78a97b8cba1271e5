class Analytics {}
var config = {};
