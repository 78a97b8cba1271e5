const STORES = ['Leeds', 'York', 'Hull'];
