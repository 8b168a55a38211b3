#pragma once

// The protocol between `runScript` and the program escarp-script-host, which runs one script once.
//
// The only argument is the directory that holds the module as `moduleFileName`. Standard input is a line of JSON with
// `command`, `timeoutMs` and the command's parameters, and then the game export of the level. Standard output is a line
// of JSON, and then the bytes of the export. On an error, that line has `error` and `line`. host/runtime.mjs has the
// commands.
namespace escarp::script_protocol {

constexpr const char* moduleFileName = "script.mjs";
constexpr int timeoutExitCode = 124;

} // namespace escarp::script_protocol
