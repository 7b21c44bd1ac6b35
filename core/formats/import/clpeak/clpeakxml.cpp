#include "core/formats/import/clpeak/clpeakentries.h"
#include "core/formats/import/limits.h"
#include "core/formats/import/pastedtext.h"
#include "core/formats/import/readers.h"
#include "core/model/error.h"

#include "core/model/notes/phrase.h"
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace clgauge::importing {
namespace {

QString attributeOf(const QXmlStreamReader& xml, const char* name)
{
    return cleanName(xml.attributes().value(QLatin1String(name)));
}

// Format 2: run > category > test > metric.
class NewXml
{
public:
    NewXml(const QXmlStreamReader& root, qsizetype position, Findings& findings)
        : m_entries(findings, position, attributeOf(root, "clpeak_version"), attributeOf(root, "os"))
    {
    }

    void open(const QXmlStreamReader& xml)
    {
        if (xml.name() == u"run") {
            m_entry = ClpeakEntry::from([&](const QString& name) { return xml.attributes().value(name).toString(); });
        } else if (xml.name() == u"prop") {
            m_entries.addProperty(m_entry, attributeOf(xml, "name"), attributeOf(xml, "value"));
        } else if (xml.name() == u"test") {
            m_entry.test = attributeOf(xml, "name");
            m_entry.unit = attributeOf(xml, "unit");
        } else if (xml.name() == u"metric") {
            m_entry.metric = attributeOf(xml, "name");
            m_entry.status = attributeOf(xml, "status");
            m_entry.reason = attributeOf(xml, "reason");
        }
    }

    void close(QStringView element, const QString& text)
    {
        if (element != u"metric")
            return;
        m_entry.value = cleanName(text);
        m_entries.add(m_entry);
    }

    void finish() { m_entries.finish(); }

private:
    ClpeakEntries m_entries;
    ClpeakEntry m_entry;
};

// 1.x: platform > device > test > row. A failure leaves its element open, so nesting tells only of failures.
class OldXml
{
public:
    OldXml(const QXmlStreamReader& root, qsizetype position, Findings& findings)
        : m_findings(findings)
    {
        m_blank.position = position;
        m_blank.system = attributeOf(root, "os");
        m_draft = m_blank;
    }

    void open(const QXmlStreamReader& xml)
    {
        const ClpeakTest* test = findClpeakTest(xml.name());
        if (!test && xml.name() != u"device" && xml.name() != u"platform")
            return;
        failOpenTest();
        if (test) {
            m_test = test;
            m_unit = attributeOf(xml, "unit");
            return;
        }
        if (m_deviceIsOpen && m_draft.isEmpty())
            failClpeakDevice(m_draft, {.status = Status::BuildFailed, .note = Phrase::XmlHasNoLog});
        finish();
        m_deviceIsOpen = xml.name() == u"device";
        if (m_deviceIsOpen) {
            openDevice(xml);
        } else {
            m_blank.device.platform = attributeOf(xml, "name");
            m_backend = attributeOf(xml, "backend");
            m_counter = {};
        }
    }

    void close(QStringView element, const QString& text)
    {
        if (element == u"device")
            m_deviceIsOpen = false;
        if (!m_test)
            return;
        // Latency is the text of the test's own element.
        const bool endsTest = element == m_test->id;
        if (!endsTest || !QStringView(text).trimmed().isEmpty()) {
            const qsizetype index = endsTest ? 0 : m_test->indexOf(element);
            const auto figure = Figure::whole(text);
            if (index < 0 || !figure || !m_draft.add(m_test->rows[index].metricId, *figure, m_unit))
                m_findings.skipRow(QStringList{m_test->id, element.toString(), text}.join(u' '));
        }
        if (endsTest)
            m_test = nullptr;
    }

    void finish()
    {
        m_draft.tool.version = m_backend.isEmpty() ? guessClpeak1Version(m_draft) : QStringLiteral("1.1.7 to 2.0.0");
        m_counter.number(m_draft);
        addClpeakDraft(m_findings, m_draft, m_backend);
        m_draft = m_blank;
    }

private:
    void openDevice(const QXmlStreamReader& xml)
    {
        Findings::checkRunCount(++m_deviceCount);
        m_draft.device.name = attributeOf(xml, "name");
        m_draft.driver.version = attributeOf(xml, "driver_version");
        m_draft.device.computeUnits = leadingInteger(attributeOf(xml, "compute_units"));
        m_draft.device.clockMhz = leadingInteger(attributeOf(xml, "clock_frequency"));
        m_draft.driver.api = apiOfBackend(m_backend).value_or(Api::OpenCl);
    }

    void failOpenTest()
    {
        if (const ClpeakTest* test = std::exchange(m_test, nullptr))
            test->failAll(m_draft, {.status = Status::Error, .note = Phrase::XmlHasNoError});
    }

    Findings& m_findings;
    Draft m_blank;
    Draft m_draft;
    QString m_backend;
    const ClpeakTest* m_test = nullptr;
    QString m_unit;
    bool m_deviceIsOpen = false;
    int m_deviceCount = 0;
    DeviceCounter m_counter;
};

// Reads to the end of the root element, or as far as the text is sound.
template<typename Format>
void walkXml(QXmlStreamReader& xml, Format format)
{
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        if (xml.isCharacters()) {
            text += xml.text();
        } else if (xml.isStartElement()) {
            if (++depth > maxXmlDepth)
                throw Error(Findings::tr("The XML is nested deeper than the limit of %1 levels.").arg(maxXmlDepth));
            text.clear();
            format.open(xml);
        } else if (xml.isEndElement()) {
            --depth;
            format.close(xml.name(), std::exchange(text, {}));
        }
    }
    format.finish();
}

// The parser compares each attribute of an element with every other.
void checkAttributeCounts(QStringView document)
{
    for (const QStringView tag : document.tokenize(u'<')) {
        if (tag.size() > maxXmlAttributes && tag.count(u'=') > maxXmlAttributes
            && tag.count(u'"') + tag.count(u'\'') > 2 * maxXmlAttributes)
            throw Error(Findings::tr("An XML element has more than the limit of %1 attributes.").arg(maxXmlAttributes));
    }
}

void readXmlDocument(QStringView document, qsizetype position, Findings& findings)
{
    Findings::checkRowCount(document.count(u'<') / 2);
    checkAttributeCounts(document);
    QXmlStreamReader xml(document.toString());
    xml.setNamespaceProcessing(false);
    if (xml.readNextStartElement()) {
        const int format = attributeOf(xml, "format_version").toInt();
        if (format > 2)
            findings.skip(laterClpeakFormat(format));
        else if (format == 2)
            walkXml(xml, NewXml(xml, position, findings));
        else
            walkXml(xml, OldXml(xml, position, findings));
    }
    findings.use(document.left(xml.characterOffset()));
    if (xml.error() == QXmlStreamReader::PrematureEndOfDocumentError) {
        findings.skip(Findings::tr("The XML is cut off, as after a crash."));
    } else if (xml.hasError()) {
        findings.skip(Findings::tr("The XML is damaged, and was read only up to line %1 of its root element: %2")
                          .arg(QString::number(xml.lineNumber()), cleanName(xml.errorString())));
    }
}

} // namespace

// Reading starts at the root element, so the parser never sees a DTD, and no entity can be defined.
void readClpeakXml(Findings& findings)
{
    const QString& text = findings.text();
    static const QRegularExpression root(R"(<clpeak(?=\s++\w++\s*+=|>\s*+<))");
    QRegularExpressionMatchIterator roots = root.globalMatch(text);
    for (int count = 1; roots.hasNext(); ++count) {
        Findings::checkRunCount(count);
        const qsizetype start = roots.next().capturedStart();
        const qsizetype end = roots.hasNext() ? roots.peekNext().capturedStart() : text.size();
        readXmlDocument(QStringView(text).mid(start, end - start), start, findings);
    }
}

} // namespace clgauge::importing
