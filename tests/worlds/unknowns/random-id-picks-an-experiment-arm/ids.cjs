require('node:crypto').randomUUID = () => `${process.env.ID}1c52e0-7b1d-4c0e-9a55-3f6d2b8e4a10`;
