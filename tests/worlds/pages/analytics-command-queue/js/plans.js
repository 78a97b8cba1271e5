const PLANS = ['free', 'team', 'business'];
