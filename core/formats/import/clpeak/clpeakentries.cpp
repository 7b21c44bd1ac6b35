#include "core/formats/import/clpeak/clpeakentries.h"

#include "core/formats/import/failuresigns.h"
#include "core/formats/import/pastedtext.h"

namespace clgauge::importing {
namespace {

QString deviceKeyOf(const ClpeakEntry& entry)
{
    return entry.platform + u'\n' + entry.device + u'\n' + entry.driver;
}

bool isOfOpenCl(const ClpeakEntry& entry)
{
    return entry.backend.isEmpty() || entry.backend.compare(u"OpenCL", Qt::CaseInsensitive) == 0;
}

Reading failureOf(const ClpeakEntry& entry)
{
    if (entry.status == u"unsupported" || entry.status == u"skipped")
        return readingWithStatus(Status::Unsupported, entry.reason);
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
    , m_blank(clpeakDraft(position))
{
    m_blank.tool.version = cleanName(version);
    m_blank.system = cleanName(system);
}

void ClpeakEntries::add(const ClpeakEntry& entry)
{
    Findings::checkRowCount(++m_count);
    if (!isOfOpenCl(entry)) {
        m_findings.skipBackend(entry.backend);
        return;
    }
    const ClpeakTest* test = findClpeakTest(entry.test);
    const qsizetype index = test ? test->indexOf(entry.metric) : -1;
    const bool failed = entry.status == u"unsupported" || entry.status == u"skipped" || entry.status == u"error";
    const auto figure = Figure::whole(entry.value);

    const auto skip = [&] {
        m_findings.skipRow(QStringList{entry.test, entry.metric, entry.value, entry.unit}.join(u' '));
    };
    if (index < 0) {
        skip();
        return;
    }
    const ClpeakRow& row = test->rows[index];
    const double scale = clpeakScale(entry.unit, row.metric);
    Draft& draft = draftFor(entry, row.metric.id);
    if (failed)
        draft.add(row.metric, failureOf(entry));
    else if (figure && scale > 0)
        draft.add(row.metric, withZeroAsZeroCopy(row, *figure), scale);
    else
        skip();
}

// The files have no device index. A metric that comes a second time is of a second card of the same name.
Draft& ClpeakEntries::draftFor(const ClpeakEntry& entry, const QString& metricId)
{
    const QString key = deviceKeyOf(entry);
    const qsizetype ordinal = m_occurrences[key + u'\n' + metricId]++;
    QList<qsizetype>& indexes = m_draftsOfDevice[key];
    if (ordinal == indexes.size()) {
        Findings::checkRunCount(m_drafts.size() + 1);
        Draft draft = m_blank;
        draft.device = m_properties.value(key);
        draft.device.platform = entry.platform;
        draft.device.name = entry.device;
        draft.device.ordinal = static_cast<int>(ordinal);
        draft.driver = entry.driver;
        indexes << m_drafts.size();
        m_drafts << draft;
    }
    return m_drafts[indexes[ordinal]];
}

void ClpeakEntries::addProperty(const ClpeakEntry& device, const QString& name, const QString& value)
{
    Findings::checkRowCount(++m_count);
    if (!isOfOpenCl(device))
        return;
    if (name == u"Compute units")
        m_properties[deviceKeyOf(device)].computeUnits = leadingInteger(value);
    else if (name == u"Clock frequency")
        m_properties[deviceKeyOf(device)].clockMhz = leadingInteger(value);
}

void ClpeakEntries::finish()
{
    for (const Draft& draft : std::as_const(m_drafts))
        m_findings.add(draft);
    m_drafts.clear();
}

} // namespace clgauge::importing
