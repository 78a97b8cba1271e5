const BRANCHES = [{ town: 'Leeds' }, { town: 'York' }];
