#include "core/formats/import/clpeak/clpeakentries.h"

#include "core/formats/import/pastedtext.h"
#include "core/formats/import/signs.h"

namespace clgauge::importing {
namespace {

std::optional<Reading> failureOf(const ClpeakEntry& entry)
{
    if (entry.status == u"unsupported" || entry.status == u"skipped")
        return readingWithStatus(Status::Unsupported, entry.reason);
    if (entry.status != u"error")
        return std::nullopt;
    const auto told = findFailure(entry.reason);
    return told && told->status == Status::BuildFailed ? *told : readingWithStatus(Status::Error, entry.reason);
}

} // namespace

ClpeakEntry ClpeakEntry::from(const std::function<QString(const QString&)>& field)
{
    const auto text = [&](const char* name) { return cleanName(field(QLatin1String(name))); };
    return {text("backend"), text("platform"), text("device"),           text("driver"), text("test"),
            text("metric"),  text("unit"),     text("status").toLower(), text("value"),  text("reason")};
}

ClpeakEntries::ClpeakEntries(Findings& findings, qsizetype position, const QString& version, const QString& system)
    : m_findings(findings)
{
    blank.position = position;
    blank.tool.version = cleanName(version);
    blank.system = cleanName(system);
}

void ClpeakEntries::add(const ClpeakEntry& entry)
{
    Findings::checkRowCount(++m_count);
    if (!apiOfBackend(entry.backend)) {
        m_findings.skipBackend(entry.backend);
        return;
    }
    const ClpeakTest* test = findClpeakTest(entry.test);
    if (const qsizetype index = test ? test->indexOf(entry.metric) : -1; index >= 0) {
        const ClpeakRow& row = test->rows[index];
        Draft& draft = draftFor(entry, row.metricId);
        if (const auto failure = failureOf(entry)) {
            draft.add(row.metricId, *failure);
            return;
        }
        const auto figure = Figure::whole(entry.value);
        if (figure && draft.add(row.metricId, withZeroAsZeroCopy(row, *figure), entry.unit))
            return;
    }
    m_findings.skipRow(QStringList{entry.test, entry.metric, entry.value, entry.unit}.join(u' '));
}

void ClpeakEntries::addProperty(const ClpeakEntry& device, const QString& name, const QString& value)
{
    Findings::checkRowCount(++m_count);
    if (apiOfBackend(device.backend) && name == u"Compute units")
        draftFor(device, name).device.computeUnits = leadingInteger(value);
    else if (apiOfBackend(device.backend) && name == u"Clock frequency")
        draftFor(device, name).device.clockMhz = leadingInteger(value);
}

// Format 2 has no device index. What comes a second time is of a second card of the same name.
Draft& ClpeakEntries::draftFor(const ClpeakEntry& entry, const QString& field)
{
    const QString key =
        QStringList{entry.backend.toLower(), entry.platform, entry.device, entry.driver, {}}.join(u'\n');
    const qsizetype ordinal = m_occurrences[key + field]++;
    QList<qsizetype>& indexes = m_draftsOfDevice[key];
    if (ordinal == indexes.size()) {
        Findings::checkRunCount(m_drafts.size() + 1);
        // clpeak prints the properties of two identical cards only once, so the second takes the first's.
        Draft draft = blank;
        if (!indexes.isEmpty())
            draft.device = m_drafts[indexes.last()].first.device;
        draft.device.platform = entry.platform;
        draft.device.name = entry.device;
        draft.driver.version = entry.driver;
        indexes << m_drafts.size();
        m_drafts.append({draft, entry.backend});
    }
    return m_drafts[indexes[ordinal]].first;
}

void ClpeakEntries::finish()
{
    for (auto& [draft, backend] : std::exchange(m_drafts, {})) {
        m_counter.number(draft);
        addClpeakDraft(m_findings, draft, backend);
    }
    m_draftsOfDevice.clear();
    m_occurrences.clear();
}

} // namespace clgauge::importing
