#include "core/formats/import/clpeak/clpeakheader.h"

#include "core/formats/import/clpeak/clpeaklabels.h"
#include "core/formats/import/pastedtext.h"
#include "core/formats/import/signs.h"

namespace clgauge::importing {
namespace {

enum HeaderLine { BackendLine, PlatformLine, DeviceLine, DriverLine, UnitsLine, ClockLine };

bool isOtherTool(const QString& owner)
{
    return owner == mixbench || owner == zePeak;
}

bool failsAtOnce(const Label& label)
{
    const QString nextLines = cleanName(label.gap.mid(label.gap.indexOf(u'\n') + 1));
    return nextLines.indexOf(failureSigns()) == 0;
}

} // namespace

ClpeakHeader::ClpeakHeader(Findings& allFindings)
    : LogReader(clpeakLabels(), allFindings)
{
}

// Both sides of a diff start under the same back end. A gap may hide a platform, but the cards before it still count.
void ClpeakHeader::takeDiffMarksBefore(const Label& label)
{
    const qsizetype from = std::exchange(m_marksTakenUpTo, label.position());
    for (const QChar mark : QStringView(findings.text()).left(label.position()).mid(from)) {
        if (mark != oldSideOfDiff && mark != newSideOfDiff && mark != gapInDiff)
            continue;
        beginDraft();
        m_platform.clear();
        if (mark == oldSideOfDiff)
            m_backendBeforeDiff = m_backend;
        else if (mark == newSideOfDiff)
            m_backend = m_backendBeforeDiff;
        if (mark != gapInDiff)
            m_counter = {};
    }
}

bool ClpeakHeader::takeHeader(const Label& label)
{
    bool isTaken = false;
    if (label.is(u"sign"))
        isTaken = takeSign(label);
    else if (label.is(u"banner") || label.is(u"backend"))
        isTaken = takeBackend(label);
    else if (label.is(u"memory"))
        isTaken = draft.isEmpty();
    else if (label.is(u"platform"))
        isTaken = takePlatform(label);
    else
        isTaken = label.is(u"device") ? takeDevice(label) : takeProperty(label);
    if (isTaken)
        m_afterHeader = label.gap;
    return isTaken;
}

// "Device: my laptop" is prose, unless more of a log follows, or a failure.
bool ClpeakHeader::headsSomething(const Label& label) const
{
    if (standsAlone(label) && failsAtOnce(label))
        return true;
    return standsAlone(label) && next().match.hasMatch() && !next().is(u"platform") && !next().is(u"backend")
           && !next().is(u"banner") && !next().is(u"device");
}

bool ClpeakHeader::takeBackend(const Label& label)
{
    if (!next().is(u"platform") && !next().is(u"device") && !headsSomething(label))
        return false;
    beginHeaderLine(BackendLine);
    setOwner(label.text(u"banner") + label.text(u"backend"));
    layout = label.is(u"banner") ? Layout::Banner : Layout::Indexed;
    m_platform.clear();
    m_counter = {};
    return true;
}

bool ClpeakHeader::takePlatform(const Label& label)
{
    const auto failure = standsAlone(label) && failsAtOnce(label) ? takeFailure(label.gap, false) : std::nullopt;
    if (!next().is(u"device") && !next().is(u"driver") && !headsSomething(label))
        return false;
    beginHeaderLine(PlatformLine);
    if (failure)
        findings.skip(Findings::tr("The platform \"%1\" failed: \"%2\".").arg(label.name(), failure->note.english));
    // No other back end has platforms.
    if (!m_backend.isEmpty() && apiOfBackend(m_backend) != Api::OpenCl)
        layout = Layout::Old;
    m_backend.clear();
    draft.device.platform = m_platform = label.name();
    m_counter = {};
    return true;
}

bool ClpeakHeader::takeDevice(const Label& label)
{
    const bool startsLog = next().is(u"unit") && draft.isEmpty() && draft.device.name.isEmpty();
    if (!next().is(u"driver") && !next().is(u"units") && !label.is(u"api") && !startsLog && !headsSomething(label))
        return false;
    const bool isOfSameListing = !followsBreak(draft.isEmpty());
    beginHeaderLine(DeviceLine);
    if (!isOfSameListing && !draft.followsGap) {
        m_platform.clear();
        m_counter = {};
    }
    if (label.is(u"api"))
        setOwner(label.text(u"api"));
    if (label.is(u"index") || label.is(u"api"))
        layout = label.is(u"index") ? Layout::Indexed : Layout::Banner;
    draft.device.platform = m_platform;
    draft.device.name = label.name();
    return true;
}

bool ClpeakHeader::takeProperty(const Label& label)
{
    static const QRegularExpression withSystem(
        R"(\A(.*?) ?\((Linux(?: \w+)?|Win32|Win64|Windows|Macintosh|Android|FreeBSD|Unknown)\))");
    if (!draft.isEmpty() && !standsAlone(label) && !next().is(u"units"))
        return false;
    if (label.is(u"units")) {
        beginHeaderLine(UnitsLine);
        draft.device.computeUnits = leadingInteger(label.gap);
    } else if (label.is(u"clock")) {
        beginHeaderLine(ClockLine);
        draft.device.clockMhz = leadingInteger(label.gap);
    } else {
        beginHeaderLine(DriverLine);
        // The system's bracket also shows where a wrapped line ends.
        const QRegularExpressionMatch match = withSystem.match(cleanName(label.gap));
        draft.driver.version = match.hasMatch() ? match.captured(1) : label.name();
        draft.system = match.captured(2);
        // Only OpenCL devices up to 2.0.6 have it, so an old log may have followed a new one.
        if (match.hasMatch() && (layout != Layout::Banner || apiOfBackend(m_backend) != Api::OpenCl)) {
            layout = Layout::Old;
            m_backend.clear();
        }
    }
    return true;
}

bool ClpeakHeader::takeSign(const Label& label)
{
    const QString owner = ownerOfSign(label);
    // A back end's property tells something only in the header of a device whose back end went unsaid.
    if (!isOtherTool(owner) && (!draft.isEmpty() || draft.device.name.isEmpty() || !draft.device.platform.isEmpty()))
        return false;
    if (label.words.startsWith(u"mixbench"))
        beginHeaderLine(BackendLine);
    setOwner(owner);
    return true;
}

void ClpeakHeader::setOwner(const QString& owner)
{
    const bool isTool = isOtherTool(owner);
    const bool isSame =
        isTool ? owner == m_otherTool : owner == m_backend || (m_backend.isEmpty() && owner == u"OpenCL");
    if (!isSame && (!draft.isEmpty() || !draft.system.isEmpty()))
        beginDraft();
    (isTool ? m_otherTool : m_backend) = owner;
    if (!isTool && apiOfBackend(owner) != Api::OpenCl && layout == Layout::Old)
        layout = Layout::Second;
}

std::optional<Api> ClpeakHeader::api() const
{
    return m_otherTool.isEmpty() ? apiOfBackend(m_backend) : std::nullopt;
}

QString ClpeakHeader::version() const
{
    if (hasUnitsOnRows)
        return QStringLiteral("3.0 to 4.x");
    if (layout == Layout::Old)
        return guessClpeak1Version(draft);
    return QStringLiteral("%1 to %2")
        .arg(layout == Layout::Indexed ? "2.0.7" : "2.0.0", layout == Layout::Banner ? "2.0.6" : "2.1.2");
}

void ClpeakHeader::deliver()
{
    draft.driver.api = api().value_or(Api::OpenCl);
    if (draft.isEmpty() && !draft.device.name.isEmpty()) {
        if (const auto failure = takeFailure(m_afterHeader, false))
            failClpeakDevice(draft, *failure);
    }
    draft.tool.version = version();
    // Each platform has a counter of its own, which goes on where a gap hides the platform's name.
    const QString platform = std::exchange(draft.device.platform, {});
    m_counter.number(draft);
    draft.device.platform = platform;
    if (m_otherTool.isEmpty())
        addClpeakDraft(findings, draft, m_backend);
    else
        findings.skip(Findings::tr("Left out the output of %1, which clgauge does not read.").arg(m_otherTool));
    m_otherTool.clear();
    hasUnitsOnRows = false;
}

} // namespace clgauge::importing
