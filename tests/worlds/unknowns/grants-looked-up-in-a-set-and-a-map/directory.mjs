export const grants = process.env.ROLE === 'viewer' ? ['reports:read'] : ['reports:read', 'reports:export'];
export const quotas = process.env.NO_QUOTA ? [['sales', 50]] : [['finance', 500]];
