// node validate_glb.js VALIDATOR FILE... prints a line for each issue that the Khronos validator finds, and a count.
const fs = require("fs");
const [validator, ...files] = process.argv.slice(2);

(async () => {
    for (const file of files) {
        const report = await require(validator).validateBytes(fs.readFileSync(file), { writeTimestamp: false });
        for (const issue of report.issues.messages) {
            console.log(file, issue.code, issue.pointer, issue.message);
        }
    }
    console.log(`validated ${files.length}`);
})();
