#include "core/platform/linux/drmclients.h"

#include "core/model/files.h"
#include "core/platform/cardsensors.h"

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

} // namespace

bool drawsTheDesktop(qint64 pid, const QString& root)
{
    // systemd holds the compositor's file too. The kernel cuts names at 15 characters, and NixOS wraps them.
    static const QRegularExpression name(
        R"(^\.?(clgauge|systemd|systemd-logind|X|Xorg|Xwayland|gnome-shell|mutter|kwin_\w+|plasmashell|cinnamon|marco)"
        R"(|xfwm4|gala|budgie-wm|compiz|picom|sway|Hyprland|niri|river|labwc|wayfire|weston|cosmic-comp|gamescope(-wl)?))"
        R"((-(w[a-z]*)?)?$)");
    return readAttribute(QStringLiteral("%1/proc/%2/comm").arg(root, QString::number(pid))).contains(name);
}

DrmClients::DrmClients(QString root, QString pciAddress)
    : m_root(std::move(root))
    , m_pciAddress(std::move(pciAddress))
{
}

double DrmClients::busiestShare(double seconds)
{
    // Looking through every process's files is the costly part.
    if (seconds >= m_nextSearch) {
        m_nextSearch = seconds + 15;
        m_files = findFiles();
    }
    const auto before = std::exchange(m_usage, readUsage(seconds));
    QHash<QString, double> shares;
    for (const auto& [key, now] : m_usage.asKeyValueRange()) {
        if (const Usage then = before.value(key, now); now.elapsed > then.elapsed)
            shares[key.second] += (now.busy - then.busy) / (now.elapsed - then.elapsed);
    }
    return shares.isEmpty() ? 0 : *std::ranges::max_element(shares);
}

QStringList DrmClients::findFiles() const
{
    namespace fs = std::filesystem;
    QStringList files;
    for (const QString& pid : QDir(m_root + "/proc").entryList({"[1-9]*"}, QDir::Dirs, QDir::Unsorted)) {
        if (pid.toLongLong() == QCoreApplication::applicationPid() || drawsTheDesktop(pid.toLongLong(), m_root))
            continue;
        const QString process = m_root + "/proc/" + pid;
        // Processes come and go, and those of other users are closed to us: no error matters here.
        std::error_code error;
        for (fs::directory_iterator file(process.toStdString() + "/fd", error); file != fs::end(file);
             file.increment(error)) {
            if (fs::read_symlink(*file, error).native().starts_with("/dev/dri/"))
                files << process + "/fdinfo/" + QString::fromStdString(file->path().filename());
        }
    }
    return files;
}

QHash<DrmClients::ClientAndEngine, DrmClients::Usage> DrmClients::readUsage(double seconds) const
{
    QHash<ClientAndEngine, Usage> usage;
    for (const QString& file : m_files) {
        const auto fields = readFdInfo(file);
        if (fields.value("drm-pdev") != m_pciAddress)
            continue;
        // Several files may stand for one client.
        const QString client = fields.value("drm-client-id");
        for (const auto& [key, value] : fields.asKeyValueRange()) {
            const QString engine = key.section(u'-', -1);
            if (key == "drm-engine-" + engine)
                usage.insert({client, engine}, {value.section(u' ', 0, 0).toDouble(), seconds * 1e9});
            else if (key == "drm-total-cycles-" + engine)
                usage.insert({client, engine}, {fields.value("drm-cycles-" + engine).toDouble(), value.toDouble()});
        }
    }
    return usage;
}

} // namespace clgauge::platform
