console.log('settings load once');
export const topic: string = 'orders';
