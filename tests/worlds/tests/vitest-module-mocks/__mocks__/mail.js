export const send = () => 'manual';
