#include "core/platform/linux/amdsettings.h"

#include "core/platform/filecontent.h"

#include <QFile>
#include <QRegularExpression>

namespace clgauge::platform {
namespace {

// A section of pp_od_clk_voltage lists steps up to the highest, or holds one offset.
std::optional<double> lastFigureOf(const QString& table, const QString& section, const QString& unit)
{
    static const QRegularExpression nextHead("^OD_", QRegularExpression::MultilineOption);
    const QRegularExpression figure(R"((-?\d+)\s*)" + unit, QRegularExpression::CaseInsensitiveOption);
    std::optional<double> last;
    for (const auto& match : figure.globalMatch(table.section(section + u':', 1).section(nextHead, 0, 0)))
        last = match.captured(1).toDouble();
    return last;
}

} // namespace

std::optional<CardSettings> amdSettingsOf(const QString& device)
{
    const QString level = readAttribute(device + "/power_dpm_force_performance_level");
    if (level.isEmpty())
        return std::nullopt;
    // The profile in force has a star after its name.
    static const QRegularExpression starred(R"((\w*[A-Z]\w*) *\*)");
    // Many kernels pad each section with null bytes.
    QFile file(device + "/pp_od_clk_voltage");
    const QString table =
        file.open(QIODevice::ReadOnly) ? QString::fromLatin1(file.readAll().replace('\0', "")) : QString();
    return CardSettings{.clockOffsetMhz = lastFigureOf(table, "OD_SCLK_OFFSET", "MHz"),
                        .voltageOffsetMv = lastFigureOf(table, "OD_VDDGFX_OFFSET", "mV"),
                        .clockLimitMhz = lastFigureOf(table, "OD_SCLK", "MHz"),
                        .memoryLimitMhz = lastFigureOf(table, "OD_MCLK", "MHz"),
                        .performanceLevel = level,
                        .powerProfile = starred.match(readAttribute(device + "/pp_power_profile_mode")).captured(1)};
}

} // namespace clgauge::platform
