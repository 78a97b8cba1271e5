// Starts the page. It is joined last, so everything else is defined by now.

/** @type {PageData} */
const pageData = JSON.parse(byId("data").textContent);

byId("file").textContent = pageData.file ?? "Timeline";
byId("environment").textContent = `in ${pageData.environment}`;
byId("phases").hidden = pageData.runtime !== "node";
if (pageData.file) document.title = `${pageData.file} · looplens timeline`;
connectControls(new Player(pageData));
