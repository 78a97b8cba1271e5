// Starts the page. It is joined last, so everything else is defined by now.

/** @type {PageData} */
const pageData = JSON.parse(byId("data").textContent);

showHeading(pageData);
const pagePlayer = new Player(pageData);
connectControls(pagePlayer);
connectKeys(pagePlayer);
