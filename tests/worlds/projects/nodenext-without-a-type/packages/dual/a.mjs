export default (job) => job();
