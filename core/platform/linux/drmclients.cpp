#include "core/platform/linux/drmclients.h"

#include "core/platform/cardsensors.h"
#include "core/platform/filecontent.h"
#include "core/platform/hostload.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

#include <filesystem>

namespace clgauge::platform {
namespace {

QHash<QString, QString> readFdInfo(const QString& path)
{
    QHash<QString, QString> fields;
    for (const QString& line : readAttribute(path).split(u'\n'))
        fields.insert(line.section(u':', 0, 0), line.section(u':', 1).trimmed());
    return fields;
}

// amdgpu had a key of its own before the common one. i915 calls a card's memory "local".
qint64 cardBytesIn(const QHash<QString, QString>& fields)
{
    qint64 most = 0;
    for (const char* key : {"drm-memory-vram", "drm-resident-vram", "drm-resident-vram0", "drm-resident-local0"}) {
        const QString amount = fields.value(key);
        const int shift = 10 * static_cast<int>(QStringList{"KiB", "MiB"}.indexOf(amount.section(u' ', 1)) + 1);
        most = std::max(most, amount.section(u' ', 0, 0).toLongLong() << shift);
    }
    return most;
}

} // namespace

DrmClients::DrmClients(QString root, QString pciAddress)
    : m_root(std::move(root))
    , m_pciAddress(std::move(pciAddress))
{
}

CardUse DrmClients::useByOthers(double seconds)
{
    // Looking through every process's files is the costly part.
    if (seconds >= m_nextSearch) {
        m_nextSearch = seconds + 5;
        m_files = findFiles();
    }
    const auto before = std::exchange(m_clients, readClients(seconds));
    CardUse use;
    QHash<QString, double> engineShares;
    m_ownBytes = 0;
    for (const auto& [id, client] : m_clients.asKeyValueRange()) {
        const bool isOwn = client.pid == QCoreApplication::applicationPid();
        (isOwn ? m_ownBytes : use.bytes) += client.bytes;
        if (isOwn || drawsTheDesktop(client.pid, m_root))
            continue;
        Neighbour& program = use.programs.emplaceBack(Neighbour{processName(client.pid, m_root), 0, client.bytes});
        for (const auto& [engine, now] : client.engines.asKeyValueRange()) {
            const Usage then = before.value(id).engines.value(engine, now);
            const double share = now.elapsed > then.elapsed ? (now.busy - then.busy) / (now.elapsed - then.elapsed) : 0;
            program.cardShare = std::max(program.cardShare, std::min(share, 1.0));
            use.share = std::max(use.share, std::min(engineShares[engine] += share, 1.0));
        }
    }
    return use;
}

QHash<QString, qint64> DrmClients::findFiles() const
{
    namespace fs = std::filesystem;
    QHash<QString, qint64> files;
    for (const QString& pid : QDir(m_root + "/proc").entryList({"[1-9]*"}, QDir::Dirs, QDir::Unsorted)) {
        const QString process = m_root + "/proc/" + pid;
        // Processes come and go, and those of other users are closed to us: no error matters here.
        std::error_code error;
        for (fs::directory_iterator file(process.toStdString() + "/fd", error); file != fs::end(file);
             file.increment(error)) {
            if (fs::read_symlink(*file, error).native().starts_with("/dev/dri/"))
                files.insert(process + "/fdinfo/" + QString::fromStdString(file->path().filename()), pid.toLongLong());
        }
    }
    return files;
}

QHash<QString, DrmClients::Client> DrmClients::readClients(double seconds) const
{
    QHash<QString, Client> clients;
    for (const auto& [file, pid] : m_files.asKeyValueRange()) {
        const auto fields = readFdInfo(file);
        if (fields.value("drm-pdev") != m_pciAddress)
            continue;
        // Several files may stand for one client, and the X server opens the card for its programs.
        Client& client = clients[fields.value("drm-client-id")];
        if (client.pid == 0 || drawsTheDesktop(client.pid, m_root))
            client.pid = pid;
        client.bytes = cardBytesIn(fields);
        for (const auto& [key, value] : fields.asKeyValueRange()) {
            const QString engine = key.section(u'-', -1);
            if (key == "drm-engine-" + engine)
                client.engines.insert(engine, {value.section(u' ', 0, 0).toDouble(), seconds * 1e9});
            else if (key == "drm-total-cycles-" + engine)
                client.engines.insert(engine, {fields.value("drm-cycles-" + engine).toDouble(), value.toDouble()});
        }
    }
    return clients;
}

} // namespace clgauge::platform
