export const send = () => 'real';
