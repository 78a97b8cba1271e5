const articles = require('./articles.cjs');

console.log('@@');
articles[process.argv[2]]('spring-sale', { quiet: process.argv[3] === 'quiet' });
