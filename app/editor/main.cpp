#include "app/editor/editor_window.h"
#include "app/editor/render.h"
#include "app/localization/localization.h"
#include "app/storage/paths.h"

#include <QApplication>
#include <QCommandLineParser>

#include <iostream>

#ifdef Q_OS_WIN
#include <clocale>
#include <qt_windows.h>
#endif

namespace {

class CommandLine : public QCommandLineParser {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    CommandLine() {
        setSingleDashWordOptionMode(ParseAsLongOptions);
        setApplicationDescription(tr("A level editor for grid tactics games."));
        addHelpOption();
        addVersionOption();
        addPositionalArgument("FILE", tr("Levels to open, a tab each."), "[FILE...]");
        addOptions({
            {"render", tr("Draw FILE's 3D view into this picture and exit. Needs no display."), "OUT.png"},
            {"size", tr("The picture's size in pixels (1280x800)."), "WxH", "1280x800"},
            {"view", tr("The picture's view: perspective, isometric, top, or native for 2D art at its own pixel size."),
             "VIEW", "perspective"},
            {"greybox", tr("Draw the greybox instead of the level's art.")},
            {"range", tr("Draw the range of the unit at this place, or of one tried there."), "X,Y[,LAYER]"},
            {"type", tr("The unit type for --range."), "ID"},
            {"force", tr("Let --render replace a foreign or edited file, and keep a backup of it.")},
        });
    }

    bool wantsOnlyText() const { return isSet("help") || isSet("help-all") || isSet("version"); }

    /// What is wrong with the options taken together. Empty if nothing is.
    QString fault() const {
        for (const QString option : {"size", "view", "greybox", "range", "type", "force"}) {
            if (isSet(option) && !isSet("render")) {
                return tr("--%1 needs --render").arg(option);
            }
        }
        if (isSet("render") && positionalArguments().size() != 1) {
            return tr("--render needs exactly one level file");
        }
        return isSet("type") && !isSet("range") ? tr("--type needs --range") : QString();
    }

    QStringList listFilePaths() const {
        QStringList paths = positionalArguments();
        std::ranges::transform(paths, paths.begin(), escarp::toFileSystemPath);
        return paths;
    }

    escarp::RenderRequest renderRequest() const {
        const auto given = [this](const QString& option) {
            return isSet(option) ? std::optional(value(option)) : std::nullopt;
        };
        return {listFilePaths().front(), escarp::toFileSystemPath(value("render")),
                given("size"),           value("view"),
                given("range"),          given("type"),
                isSet("force"),          isSet("greybox")};
    }
};

bool lacksDisplay() {
#ifdef Q_OS_LINUX
    return std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               qEnvironmentVariableIsEmpty);
#else
    return false;
#endif
}

/// A GUI program on Windows has no standard streams unless they are redirected.
void attachParentConsole() {
#ifdef Q_OS_WIN
    if (_fileno(stderr) < 0 && AttachConsole(ATTACH_PARENT_PROCESS) != FALSE) {
        std::setlocale(LC_CTYPE, ".UTF8");
        std::freopen("CONOUT$", "w", stdout);
        std::freopen("CONOUT$", "w", stderr);
    }
#endif
}

/// Qt's remarks on having no desktop and no graphics card are no news to someone who asked for that.
void printUnlessExpected(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    if (type == QtFatalMsg && qgetenv("QT_QPA_PLATFORM") == "eglfs") { // Qt would abort.
        std::cerr << "error: " << qPrintable(CommandLine::tr("this machine's OpenGL could not draw the picture"))
                  << " (" << qPrintable(message.simplified()) << ")\n";
        std::_Exit(2);
    }
    constexpr std::array expected{"QStandardPaths: XDG_RUNTIME_DIR", "eglconvenience:", "Cannot find EGLConfig",
                                  "Running on a software rasterizer", "SetProcessDpiAwareness"};
    if (std::ranges::none_of(expected, [&](const char* start) { return message.startsWith(start); })) {
        std::cerr << qPrintable(message) << '\n';
    }
}

int reject(const QString& message) {
    attachParentConsole();
    std::cerr << "error: " << qPrintable(message) << '\n';
    return 2;
}

int renderAndReport(const escarp::RenderRequest& request) {
    const auto warnings = escarp::render(request);
    if (!warnings) {
        return reject(escarp::textOf(warnings.error()));
    }
    for (const escarp::Diagnostic& warning : *warnings) {
        std::cerr << "warning: " << qPrintable(escarp::textOf(warning)) << '\n';
    }
    return 0;
}

} // namespace

int main(int argc, char** argv) {
    // The options choose the platform, so they get a first look before Qt has taken out its own.
    CommandLine line;
    line.parse(QStringList(argv, argv + argc));
    const bool noDisplay = lacksDisplay();
    if (line.isSet("render") || noDisplay || line.wantsOnlyText()) {
        attachParentConsole();
        qInstallMessageHandler(printUnlessExpected);
#ifdef Q_OS_LINUX
        qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    }
    if (line.isSet("render")) {
        escarp::prepareToRender();
    }

    const QApplication application(argc, argv);
    escarp::prepareApplication();
    QStringList arguments;
    std::transform(argv, argv + argc, std::back_inserter(arguments), escarp::decodeArgument);
    if (!line.parse(arguments)) {
        return reject(line.errorText());
    }
    line.process(arguments);
    if (const QString fault = line.fault(); !fault.isEmpty()) {
        return reject(fault);
    }
    if (line.isSet("render")) {
        return renderAndReport(line.renderRequest());
    }
    if (noDisplay) {
        return reject(
            CommandLine::tr("there is no display for the editor's window; --render and escarp-cli need none"));
    }
    escarp::EditorWindow editor;
    editor.start(line.listFilePaths());
    return QApplication::exec();
}
