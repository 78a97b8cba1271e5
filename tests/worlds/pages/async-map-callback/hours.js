for (const branch of BRANCHES) branch.opens = '09:00';
