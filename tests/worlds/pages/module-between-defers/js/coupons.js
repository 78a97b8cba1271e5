window.Coupons = { active: 'WELCOME' };
document.dispatchEvent(new CustomEvent('coupon:applied', { detail: { cents: 200 } }));
