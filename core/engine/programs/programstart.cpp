#include "core/engine/programs/programstart.h"

#include "core/drivers/driverisolation.h"
#include "core/engine/runnerprocess.h"
#include "core/model/error.h"
#include "core/model/notes/phrase.h"
#include "core/model/packedcode.h"
#include "core/model/text.h"
#include "core/platform/filecontent.h"
#include "core/platform/linker.h"
#include "core/store/programlist.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>

namespace clgauge {
namespace {

QString traceLayerOf(Api api)
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../lib/clgauge/libclgauge-trace-" + idOf(api)
                           + ".so");
}

// Ours come nearest to the program, so that the user's own layers count as part of the driver.
void addTraceLayers(QProcessEnvironment& environment, const QString& folder, Tracing tracing)
{
    const auto join = [&](const char* variable, const QString& first, const QString& last) {
        environment.insert(variable, joined({first, environment.value(variable), last}, ":"));
    };
    environment.insert(tracing::folderVariable, folder);
    if (tracing == Tracing::TimesAndCode)
        environment.insert(tracing::codeVariable, "1");
    join("OPENCL_LAYERS", {}, traceLayerOf(Api::OpenCl));
    if (!QFileInfo::exists(traceLayerOf(Api::Vulkan)))
        return;
    const QJsonObject layer{{"name", tracing::vulkanLayerName},
                            {"type", "GLOBAL"},
                            {"library_path", traceLayerOf(Api::Vulkan)},
                            {"api_version", "1.4.0"},
                            {"implementation_version", "1"},
                            {"description", "Times kernels"}};
    writeFile(folder + "/layer.json",
              QJsonDocument(QJsonObject{{"file_format_version", "1.1.0"}, {"layer", layer}}).toJson());
    // The first of these makes the loader pass over the second.
    join(environment.contains("VK_LAYER_PATH") ? "VK_LAYER_PATH" : "VK_ADD_LAYER_PATH", folder, {});
    join("VK_INSTANCE_LAYERS", tracing::vulkanLayerName, {});
    // Without it, llama.cpp leaves its pipelines nameless.
    environment.insert("GGML_VK_DEBUG_MARKERS", "1");
}

std::optional<QString> hashIfWritten(const QString& path, const QDateTime& before)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (!QFileInfo(path).isFile() || QFileInfo(path).metadataChangeTime() == before || !file.open(QIODevice::ReadOnly)
        || !hash.addData(&file))
        return std::nullopt;
    return hash.result().toHex().left(16);
}

// Returns how long the machine stood still meanwhile.
std::chrono::milliseconds awaitProgram(const ProgramStarter& starter, const protocol::StartProgram& request,
                                       ProgramStart& start)
{
    RunnerProcess runner(QProcessEnvironment::systemEnvironment(), starter.stop);
    runner.send(request);
    // The runner keeps the limit itself, so that it can still tell what the program printed.
    for (const QDeadlineTimer deadline(starter.limit + std::chrono::seconds(30));;) {
        const auto event = runner.next(deadline);
        const auto* reply = std::get_if<protocol::Reply>(&event);
        if (const auto* sample = reply ? std::get_if<SensorSample>(reply) : nullptr) {
            starter.onSample(*sample);
            continue;
        }
        if (const auto* ran = reply ? std::get_if<protocol::Ran>(reply) : nullptr)
            start.ran = *ran;
        else if (starter.stop.stop_requested())
            start.ran.ending.cause = Ending::Cause::Stopped;
        else
            start.ownFailure = Phrase::RunnerNotStarted;
        return runner.takePause();
    }
}

} // namespace

ProgramStart ProgramStarter::start(Tracing tracing) const
try {
    const QString path = executableOf(added);
    if (path.isEmpty())
        return {{{Ending::Cause::FailedToStart, ENOENT}}};
    const DriverIsolation isolation({device.source}, path);
    const QString checkedPath = QDir(added.folder).absoluteFilePath(added.checkedOutput);
    for (int repeats = 0;; ++repeats) {
        ProgramStart start;
        QProcessEnvironment environment = isolation.environmentWithOtherApi();
        if (tracing != Tracing::None) {
            start.traceFolder = std::make_shared<QTemporaryDir>();
            if (!start.traceFolder->isValid())
                return {.ownFailure = Phrase::NoRoomForFiles};
            addTraceLayers(environment, start.traceFolder->path(), tracing);
        }
        const QDateTime written = QFileInfo(checkedPath).metadataChangeTime();
        const protocol::StartProgram request{path,
                                             added.command,
                                             environment.toStringList(),
                                             added.folder,
                                             std::chrono::duration<double>(limit).count(),
                                             onSample ? std::optional(device.description) : std::nullopt};
        if (callsForRepeat(awaitProgram(*this, request, start), repeats) && !start.wasStopped())
            continue;
        if (!added.checkedOutput.isEmpty() && start.hasSucceeded())
            start.checkedHash =
                added.checkedOutput == u"-" ? start.ran.outputHash : hashIfWritten(checkedPath, written);
        if (start.traceFolder && !start.wasStopped())
            start.trace = Trace::in(start.traceFolder->path(), device.description, device.source.api);
        return start;
    }
} catch (const Error& error) {
    return {.ownFailure = SavedText(error.message())};
}

QString ProgramStarter::fingerprint() const
{
    // An update of the driver brings these, or often comes with one of them.
    static const QRegularExpression ofSystem(
        R"(^lib(c|m|mvec|dl|pthread|rt|resolv|stdc\+\+|gcc_s|OpenCL|vulkan|cuda|vdpau|gbm|glapi|amd_comgr|amdhip64)"
        R"(|(GL|EGL|OpenGL|drm|gallium|LLVM|nvidia|hsa|ze_|va|X|xcb|wayland|systemd|udev)[\w.-]*)\.so)");
    const QFileInfo executable(QFileInfo(executableOf(added)).canonicalFilePath());
    QMap<QString, QString> files =
        platform::dependenciesOf(executable.filePath(), QProcessEnvironment::systemEnvironment());
    // Programs load their own parts from beside themselves.
    for (const QFileInfo& library : executable.dir().entryInfoList({"lib*.so*"}, QDir::Files))
        files.insert(library.fileName(), library.filePath());
    files.removeIf([](QMap<QString, QString>::iterator file) { return file.key().contains(ofSystem); });
    files.insert({}, executable.filePath());

    QByteArray facts = added.command.mid(1).join(u'\n').toUtf8();
    for (const QString& path : std::as_const(files)) {
        // A library's start holds its build id, or at least its table of symbols.
        if (QFile file(path); file.open(QIODevice::ReadOnly))
            facts += QByteArray::number(file.size())
                     + shortHash(file.read(path == executable.filePath() ? 64 << 20 : 256 << 10)).toUtf8();
    }
    return "build " + shortHash(facts).left(8);
}

} // namespace clgauge
