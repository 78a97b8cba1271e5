class Later {
  then(resolve) {
    setTimeout(resolve, 30);
  }
}

export const Signal = process.env.LATER ? Later : class {};
