// runtimes: node-cjs
try { (1).toLocaleString('en_US'); console.log('ok'); }
catch (e) { console.log(e.name); }
try { new Intl.DateTimeFormat(['en', '']); } catch (e) { console.log(e.name); }
try { 'a'.localeCompare('b', 'en-'); } catch (e) { console.log(e.name); }
for (const tag of [undefined, [], 'default', 'zh-Hant-TW', 'es-419', 'de-CH-1996-u-co-phonebk-x-a', process.env.NO_LOCALE]) {
  new Intl.NumberFormat(tag, { style: 'currency', currency: 'EUR' }).format(1);
  new Date(0).toLocaleDateString(tag);
}
Intl.DateTimeFormat().resolvedOptions();
console.log('accepted');
