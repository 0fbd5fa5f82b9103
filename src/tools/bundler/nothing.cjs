// Stands in for an import that only a bundler can load.
module.exports = {};
