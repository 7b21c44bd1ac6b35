#include "core/formats/text/plainlayout.h"
#include "core/formats/text/reporttext.h"
#include "core/formats/text/table.h"
#include "core/formats/text/writers.h"
#include "core/model/text.h"
#include "core/report/buildreport.h"
#include "core/report/repeatcommand.h"
#include "tests/support/madeup.h"
#include "tests/support/testmain.h"

#include <QJsonDocument>
#include <QProcess>
#include <QStandardPaths>
#include <QXmlStreamReader>

using namespace clgauge;
using namespace clgauge::test;

// Whatever a label, a driver or a log says, it stays text.
class SafetyTest : public QObject
{
    Q_OBJECT

    QRandomGenerator m_random;

    QString hostile()
    {
        static const QStringList pieces{"|",    "\\|",    "`",       "```",         "[/code]",     "[B]",   "[/TD]",
                                        "@all", "a@b.io", "#12",     ":smile:",     "www.a.io",    "**",    "_",
                                        "~~",   "1. ",    "- ",      "<img src=x>", "http://a.io", "&amp;", "[a](b)",
                                        "=1+1", "+",      "\x1b[2J", "\n",          "'",           "\\",    " ",
                                        "显卡", "%1",     "$x$",     "\"",          ";",           "!",     "2)"};
        QString text;
        for (int count = m_random.bounded(1, 7); count > 0; --count)
            text += m_random.bounded(6) ? pieces[m_random.bounded(pieces.size())] : awkwardText(m_random);
        return text;
    }

    Table hostileTable(int rows)
    {
        Table table{{{"first", "First"}, {"number", "Number"}, {"last", "Last"}}};
        for (int i = 0; i < rows; ++i)
            table.rows.append({hostile(), -1234.5, hostile()});
        return table;
    }

    Report hostileReport()
    {
        QList<Run> runs;
        for (int count = m_random.bounded(1, 9); count > 0; --count) {
            Run run = madeUpRun(
                hostile(), {okResult("fp32.x1", {1.0 * count}), resultWithStatus(hostile(), Status::Error, hostile())});
            run.device.name = hostile();
            run.label = hostile().repeated(m_random.bounded(9));
            run.system.kernel = hostile();
            runs << run;
        }
        return buildReport(runs, {});
    }

    static QString cleanCell(const Table::Cell& cell) { return oneLine(std::get<QString>(cell), 2000); }

    static QByteArray pipeThrough(const QString& program, const QStringList& arguments, const QByteArray& input)
    {
        QProcess process;
        process.start(program, arguments);
        process.write(input);
        process.closeWriteChannel();
        process.waitForFinished();
        return process.readAllStandardOutput();
    }

    struct Page {
        QSet<QString> elements;
        QStringList texts; // Of its cells, paragraphs, items and headings.
        QString outsideCode;
    };

    static Page parse(const QString& html)
    {
        Page page;
        QXmlStreamReader xml("<body>" + html + "</body>");
        bool inCode = false;
        while (!xml.atEnd()) {
            xml.readNext();
            if (xml.isStartElement()) {
                page.elements << xml.name().toString();
                if (QStringList{"th", "td", "p", "li", "h1", "h3", "pre"}.contains(xml.name()))
                    page.texts << QString();
            } else if (xml.isCharacters() && !page.texts.isEmpty() && !xml.text().contains('\n')) {
                page.texts.last() += xml.text();
                page.outsideCode += inCode ? u" " : xml.text();
            }
            inCode = xml.isStartElement() ? xml.name() == u"code" : inCode && !xml.isEndElement();
        }
        if (xml.hasError())
            page.elements << xml.errorString();
        return page;
    }

    // Each hostile text in each kind of block, and the texts that a reader should see.
    std::pair<Document, QStringList> hostileDocument()
    {
        Document document;
        QStringList expected;
        for (int i = 0; i < 300; ++i) {
            const QString text = oneLine(hostile());
            if (text.isEmpty())
                continue;
            for (const Block::Kind kind : {Block::Title, Block::List, Block::Paragraph})
                document << Block{kind, {text}};
            document << Block{.kind = Block::Cells, .table = {{{"A"}, {"B"}}, {{text, "end"}}}};
            expected << text << text << text << "A"
                     << "B" << text << "end";
        }
        return {document, expected};
    }

private slots:
    void init() { m_random.seed(5); }

    void markdownRendersAsItsText()
    {
        if (QStandardPaths::findExecutable("cmark-gfm").isEmpty())
            QSKIP("cmark-gfm is not installed.");
        const auto render = [](const QByteArray& markdown) {
            return parse(pipeThrough(
                "cmark-gfm", {"--unsafe", "-e", "table", "-e", "autolink", "-e", "strikethrough", "-e", "tasklist"},
                markdown));
        };
        const auto [document, expected] = hostileDocument();
        const Page page = render(renderDocument(document, TextFormat::Markdown));
        QCOMPARE(page.texts, expected);
        QVERIFY(!page.outsideCode.contains(QRegularExpression("[@#]\\w|:smile:")));

        QByteArray posts;
        for (int i = 0; i < 30; ++i)
            posts += renderReports({hostileReport()}, TextFormat::Markdown) + '\n';
        const QSet<QString> ours{"body",  "h3",    "p",  "strong", "ul", "li",  "table",
                                 "thead", "tbody", "tr", "th",     "td", "pre", "code"};
        QCOMPARE((render(posts).elements + page.elements).subtract(ours).values(), QStringList());
    }

    void htmlRendersAsItsText()
    {
        const auto [document, expected] = hostileDocument();
        const QString html = renderDocument(document, TextFormat::Html);
        const Page page = parse(html.section("<body>", 1).section("</body>", 0, 0));
        QCOMPARE(page.texts, expected);
        const QSet<QString> ours{"body", "h1", "p", "ul", "li", "div", "table", "thead", "tbody", "tr", "th", "td"};
        QCOMPARE(page.elements, ours);
    }

    void bbCodeHasOnlyOurTags()
    {
        const QRegularExpression tag("\\[(/?)([A-Za-z]+)[^\\]\\[]*\\]");
        for (const TextFormat format : {TextFormat::BbCode, TextFormat::XenForo, TextFormat::VBulletin}) {
            const Table table = hostileTable(200);
            Table harmless = table;
            harmless.rows.fill({"a", -1234.5, "b"});
            QCOMPARE(QString(renderTable(table, format)).count(tag), QString(renderTable(harmless, format)).count(tag));

            for (int i = 0; i < 20; ++i) {
                const QString post = renderReports({hostileReport()}, format);
                QStringList open;
                for (const QRegularExpressionMatch& match : tag.globalMatch(post)) {
                    if (match.captured(1).isEmpty())
                        open << match.captured(2);
                    else
                        QCOMPARE(open.isEmpty() ? QString() : open.takeLast(), match.captured(2));
                }
                QCOMPARE(open, QStringList());
                const QString outside = QString(post).remove(QRegularExpression("(?is)\\[code\\].*?\\[/code\\]"));
                QVERIFY(!outside.contains(QRegularExpression("@\\w|://|www\\.")));
            }
        }
    }

    void asciiFitsAMail()
    {
        for (int i = 0; i < 60; ++i) {
            for (const QByteArray& line : renderReports({hostileReport()}, TextFormat::Ascii).split('\n')) {
                QVERIFY2(line.size() <= 72, line);
                QVERIFY2(std::ranges::all_of(line, [](char byte) { return byte >= ' ' && byte <= '~'; }), line);
            }
        }
    }

    void aWrappedCommandStillRuns()
    {
        QString script;
        QString expected;
        for (int i = 0; i < 200; ++i) {
            const QString first = oneLine(hostile().repeated(m_random.bounded(12)), 400);
            const QString second = oneLine(hostile().repeated(m_random.bounded(12)), 400);
            if ((first + second).contains(QRegularExpression("\\p{C}|~/")))
                continue;
            script +=
                layOutPlain({{Block::Commands, {"printf '%s\\n' " + shellWord(first) + ' ' + shellWord(second)}}}, 72);
            expected += first + '\n' + second + '\n';
        }
        QVERIFY(std::ranges::all_of(script.split('\n'), [](const QString& line) { return displayWidth(line) <= 72; }));
        QCOMPARE(QString(pipeThrough("sh", {}, script.toUtf8())).split('\n'), expected.split('\n'));
    }

    void csvHasNoFormulas()
    {
        const Table table = hostileTable(400);
        const QString field = "(\"(?:[^\"]|\"\")*\"|[^,;\"]*)";
        const QRegularExpression record(QRegularExpression::anchoredPattern(field + ",-1234\\.5," + field));
        const QStringList lines = QString(renderTable(table, TextFormat::Csv)).split('\n');
        QCOMPARE(lines.size(), table.rows.size() + 2);
        for (qsizetype i = 0; i < table.rows.size(); ++i) {
            const QRegularExpressionMatch match = record.match(lines[i + 1]);
            QVERIFY2(match.hasMatch(), qPrintable(lines[i + 1]));
            QString text = match.captured(1);
            if (text.startsWith('"'))
                text = text.mid(1).chopped(1).replace("\"\"", "\"");
            const QString original = cleanCell(table.rows[i][0]);
            QCOMPARE(text, original.contains(QRegularExpression("^[-=+@]")) ? '\'' + original : original);
        }
    }

    void jsonKeepsTypes()
    {
        const Table table = hostileTable(200);
        const QJsonDocument json = QJsonDocument::fromJson(renderTable(table, TextFormat::Json));
        for (qsizetype i = 0; i < table.rows.size(); ++i) {
            QCOMPARE(json[i]["first"], cleanCell(table.rows[i][0]));
            QCOMPARE(json[i]["number"], -1234.5);
        }
    }

    void noFormatHasControlCharacters()
    {
        const QRegularExpression control("[^\\P{Cc}\\n]");
        for (int i = 0; i < 20; ++i) {
            const Report report = hostileReport();
            for (const char* name : enumNames(TextFormat{})) {
                QVERIFY2(
                    !QString(renderReports({report}, textFormatNamed(name), {.title = hostile()})).contains(control),
                    name);
                QVERIFY2(!QString(renderTable(hostileTable(5), textFormatNamed(name))).contains(control), name);
            }
        }
    }
};

CLGAUGE_TEST(SafetyTest)
#include "safetytest.moc"
