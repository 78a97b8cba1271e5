function chipFor(option) {
  const chip = document.createElement('li');
  chip.dataset.value = option.value;
  chip.textContent = option.label;
  return chip;
}

function bindTagPicker(select, chipList) {
  const renderChips = () => {
    chipList.innerHTML = '';
    for (const option of select.selectedOptions) chipList.append(chipFor(option));
  };

  const writeOptions = () => {
    const options = [...chipList.children].map((chip) => new Option(chip.textContent, chip.dataset.value, true, true));
    select.replaceChildren(...options);
  };

  const observers = [new MutationObserver(renderChips), new MutationObserver(writeOptions)];
  observers[0].observe(select, { childList: true });
  observers[1].observe(chipList, { childList: true });

  return () => observers.forEach((observer) => observer.disconnect());
}
