#include "core/engine/machinefaults.h"

#include "core/model/notes/phrase.h"

#include <QDir>
#include <QStandardPaths>
#include <QStorageInfo>
#include <QTemporaryFile>

namespace clgauge {
namespace {

// Drivers compile through temporary files and keep caches, and seldom say so when they cannot write one.
bool lacksRoomForFiles(const Reading& reading, const Environment& variables)
{
    constexpr qint64 enoughBytes = 16 << 20;
    for (const int code : {ENOSPC, EDQUOT}) {
        if (reading.log.contains(qt_error_string(code)))
            return true;
    }
    const auto valueOf = [&](const char* name) { return variables.value(name, qEnvironmentVariable(name)); };
    const QString temporary = variables.value("TMPDIR", QDir::tempPath());
    QStringList folders{
        temporary,
        variables.value("XDG_CACHE_HOME", QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation)),
        valueOf("POCL_CACHE_DIR"), valueOf("MESA_SHADER_CACHE_DIR"), valueOf("CUDA_CACHE_PATH")};
    folders.removeAll(QString());
    return !QTemporaryFile(temporary + "/clgauge-XXXXXX").open()
           || std::ranges::any_of(folders, [](const QString& folder) {
                  const QStorageInfo disk(folder);
                  return disk.isValid() && disk.bytesTotal() > 0 && disk.bytesAvailable() < enoughBytes;
              });
}

bool wasCrowdedOut(const Reading& reading, const DeviceDescription& device)
{
    const Conditions conditions = reading.conditions.value_or(Conditions{});
    if (device.memoryBytes <= 0)
        return false;
    // The tests ask for up to half of a card. On one that is all but full, any call may fail, under any name.
    const double held = static_cast<double>(conditions.otherBytes) / static_cast<double>(device.memoryBytes);
    return conditions.lackedMemory ? held > 0.4 : held > 0.9 && reading.status == Status::Error;
}

} // namespace

SavedText machineFaultBehind(const Reading& reading, const Device& device)
{
    using enum Status;
    if (!QList{Unsupported, BuildFailed, Error, Crashed}.contains(reading.status))
        return {};
    if (wasCrowdedOut(reading, device.description))
        return {Phrase::MemoryWasFull, reading.conditions.value_or(Conditions{}).otherBytes >> 20};
    if (reading.status != Unsupported && lacksRoomForFiles(reading, device.source.environment))
        return Phrase::NoRoomForFiles;
    return {};
}

} // namespace clgauge
