#include "core/formats/import/pastedtext.h"
#include "core/formats/import/readers.h"

#include <QRegularExpression>

namespace clgauge::importing {
namespace {

class HashcatText
{
public:
    explicit HashcatText(Findings& findings)
        : m_findings(findings)
    {
    }

    void read()
    {
        static const QRegularExpression parts(
            R"(hashcat \(v(?<version>[^\s)]{1,40})\) starting)"
            R"(|(?<api>CUDA|HIP|METAL|OpenCL) API \((?<driver>[^\n]{1,300}?)\)(?: - Platform #\d+ \[(?<platform>[^\]\n]{1,100})\]|\s++=))"
            R"(|Device #(?<device>\d{1,3}): (?<name>[^\n*]{1,200}?), \d++/\d++ MB)"
            R"(|Hash-Mode (?<mode>\d{1,6}) \((?<title>[^\n]{1,120}?)\)(?=\s*+(?:[-\[]|Speed)))"
            R"(|Hashmode: (?<oldMode>\d{1,6}) - (?<oldTitle>[^\n]{1,120}?)(?= \(Iterations|\s++Speed))"
            R"(|Speed\.(?:Dev\.)?#(?<of>\d{1,3}|\*)\.*+: *+(?<speed>\d{1,12}(?:\.\d{1,6})?) (?<prefix>[kMGT]?)H/s(?: \([\d.]++ms\))?)");
        for (const QRegularExpressionMatch& match : parts.globalMatch(m_findings.text()))
            take(match);
        deliver();
    }

private:
    void take(const QRegularExpressionMatch& match)
    {
        if (match.hasCaptured(u"speed"))
            return takeSpeed(match);
        if (match.hasCaptured(u"mode") || match.hasCaptured(u"oldMode")) {
            m_mode = match.captured(u"mode") + match.captured(u"oldMode");
            m_title = cleanName(match.captured(u"title") + match.captured(u"oldTitle"));
            return;
        }
        if (m_hasSpeeds || match.hasCaptured(u"version"))
            deliver();
        if (match.hasCaptured(u"version")) {
            m_blank.tool.version = match.captured(u"version");
        } else if (match.hasCaptured(u"api")) {
            static const QRegularExpression standard(R"(\AOpenCL \d\.\d\s*|\s{2}.*)");
            m_blank.device.platform =
                match.hasCaptured(u"platform") ? cleanName(match.captured(u"platform")) : match.captured(u"api");
            m_blank.driver.version = cleanName(match.captured(u"driver").remove(standard));
            m_api = match.captured(u"api");
        } else {
            Draft& draft = draftOf(match.captured(u"device").toInt(), match.capturedStart());
            draft.device.name = cleanName(match.captured(u"name"));
            m_counter.number(draft);
        }
    }

    void takeSpeed(const QRegularExpressionMatch& match)
    {
        if (m_mode.isEmpty())
            return;
        m_findings.use(QStringView(m_findings.text()).sliced(match.capturedStart(), match.capturedLength()));
        // The sum over all devices is no card's.
        if (match.captured(u"of") == u"*")
            return;
        const int number = match.captured(u"of").toInt();
        // The same mode again is of another paste, whose devices are not known.
        if (m_drafts.value(number).has(program::figureId(QStringLiteral("hashcat"), "mode-" + m_mode))) {
            const std::pair mode(m_mode, m_title);
            deliver();
            std::tie(m_mode, m_title) = mode;
        }
        const double scale = std::pow(1000, QStringList{"", "k", "M", "G", "T"}.indexOf(match.captured(u"prefix")) - 2);
        draftOf(number, match.capturedStart())
            .addFigure("mode-" + m_mode, m_title, Unit::megahashesPerSecond(),
                       scale * match.captured(u"speed").toDouble(), m_apis.value(number));
        m_hasSpeeds = true;
    }

    Draft& draftOf(int number, qsizetype position)
    {
        if (!m_drafts.contains(number)) {
            Draft& draft = *m_drafts.insert(number, m_blank);
            draft.tool.name = QStringLiteral("hashcat");
            draft.position = position;
            m_apis.insert(number, m_api);
        }
        return m_drafts[number];
    }

    void deliver()
    {
        for (const Draft& draft : std::exchange(m_drafts, {}))
            m_findings.add(draft);
        m_blank = {};
        m_counter = {};
        m_api.clear();
        m_mode.clear();
        m_hasSpeeds = false;
    }

    Findings& m_findings;
    Draft m_blank; // With what the lines above the next device have said.
    QString m_api;
    QMap<int, Draft> m_drafts; // These two go by hashcat's numbers for the devices.
    QMap<int, QString> m_apis;
    DeviceCounter m_counter;
    QString m_mode;
    QString m_title;
    bool m_hasSpeeds = false;
};

} // namespace

void readHashcat(Findings& findings)
{
    HashcatText(findings).read();
}

} // namespace clgauge::importing
