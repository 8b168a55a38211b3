// escarp-conformance: the harness that README.md describes.

#include "core/formats/format_error.h"
#include "tests/runtime/conformance_coverage.h"
#include "tests/runtime/conformance_script.h"
#include "tests/support/temporary_directory.h"

#include <QDir>
#include <QProcess>

#include <iostream>

namespace {

using escarp::test::ConformanceScript;
using escarp::test::contentsOf;
using escarp::test::createConformanceScript;
using escarp::test::minCoverageCount;

constexpr int skippedStatus = 77;

/// Also fails if the script exercises a feature too seldom.
int writeScript(const QString& directory) {
    ConformanceScript script = createConformanceScript();
    for (std::size_t index = 0; index < script.lines.size(); ++index) {
        script.files["script.txt"].append(script.lines[index]).append("\n");
        script.files["expected.txt"].append(script.answers[index]).append("\n");
    }
    QDir().mkpath(directory);
    for (const auto& [name, bytes] : script.files) {
        if (QFile file(QDir(directory).filePath(name.c_str()));
            !file.open(QIODevice::WriteOnly) || file.write(bytes.c_str()) != std::ssize(bytes)) {
            throw std::runtime_error("cannot write " + file.fileName().toStdString());
        }
    }
    int status = EXIT_SUCCESS;
    for (const auto& [feature, count] : script.coverage) {
        std::cout << count << '\t' << feature << (count < minCoverageCount ? "\tTOO FEW\n" : "\n");
        status = count < minCoverageCount ? EXIT_FAILURE : status;
    }
    return status;
}

int compareRunner(const QString& directory, QStringList command) {
    const QByteArrayList lines = contentsOf(directory + "/script.txt").split('\n');
    const QByteArrayList expected = contentsOf(directory + "/expected.txt").split('\n');
    if (lines.size() < 2 || lines.size() != expected.size()) {
        throw std::runtime_error("there is no script in " + directory.toStdString());
    }
    QProcess runner;
    runner.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    const QString program = command.takeFirst();
    runner.start(program, command << directory);
    const bool hasExited = runner.waitForFinished(-1) && runner.exitStatus() == QProcess::NormalExit;
    const QByteArray output = runner.readAllStandardOutput().replace("\r\n", "\n");
    if (hasExited && runner.exitCode() == skippedStatus) {
        std::cout << output.toStdString();
        return skippedStatus;
    }
    const QByteArrayList answers = output.split('\n');
    int mismatchCount = 0;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        if (answers.value(index) != expected[index] && ++mismatchCount <= 10) {
            std::cout << "line " << index + 1 << ": " << lines[index].toStdString()
                      << "\n  expected: " << expected[index].left(2000).toStdString()
                      << "\n  actual:   " << answers.value(index).left(2000).toStdString() << '\n';
        }
    }
    std::cout << mismatchCount << " of " << lines.size() - 1 << " answers differ. The runner printed "
              << answers.size() - 1 << " lines, and " << (hasExited ? "exited with " : "crashed or did not start: ")
              << runner.exitCode() << '\n';
    return hasExited && runner.exitCode() == 0 && answers == expected ? EXIT_SUCCESS : EXIT_FAILURE;
}

} // namespace

int main(int argumentCount, char** argumentValues) try {
    const QStringList arguments(argumentValues + 1, argumentValues + argumentCount);
    if (arguments.size() >= 3 && arguments[0] == "run") {
        return compareRunner(arguments[1], arguments.mid(2));
    }
    if (arguments.size() == 2 && arguments[0] == "write") {
        return writeScript(arguments[1]);
    }
    std::cerr << "usage: escarp-conformance write DIRECTORY | run DIRECTORY RUNNER [ARGUMENT...]\n";
    return EXIT_FAILURE;
} catch (const escarp::FormatError& error) {
    std::cerr << error.diagnostic.text() << '\n';
    return EXIT_FAILURE;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return EXIT_FAILURE;
}
