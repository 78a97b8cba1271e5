<script>
  let { locale = 'en' } = $props();
  let text = $state('');

  async function dictionaryFor(code) {
    if (code === 'fr') return { hello: 'Bonjour' };
    console.warn('@english-used', code);
    return { hello: 'Hello' };
  }

  async function translate() {
    console.log('@translating');
    const dictionary = await dictionaryFor(locale);
    text = dictionary.hello;
    console.log('@translated');
  }

  console.log('@init');
  setTimeout(() => console.log('@faded-in'), 120);
  translate().finally(() => console.log('@skeleton-hidden'));
  console.log('@script-over');
</script>

<h1>{text}</h1>
