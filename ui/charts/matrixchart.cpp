#include "ui/charts/matrixchart.h"

#include "ui/charts/columnnames.h"
#include "ui/widgets/colors.h"

#include <algorithm>
#include <cmath>

namespace clgauge {

MatrixChart::MatrixChart(Sheet& sheet, const Matrix& matrix, double indent)
    : m_sheet(sheet)
    , m_matrix(matrix)
    , m_indent(indent)
    , m_rowHeight(std::round(2.1 * sheet.em()))
    , m_cellStyle(sheet.body().bold())
{
    double titles = 6 * sheet.em();
    double cells = 1;
    for (const MatrixRow& row : matrix.rows) {
        titles = std::max(titles, sheet.body().width(row.title));
        for (const MatrixCell& cell : row.cells)
            cells = std::max(cells, m_cellStyle.width(cell.text));
    }
    const qsizetype count = std::max<qsizetype>(1, matrix.columns.size());
    const double roomForTitles = std::max(0.25 * sheet.contentWidth(), sheet.contentWidth() - 4.6 * sheet.em() * count);
    m_titleWidth = std::min(indent + titles + sheet.em(), roomForTitles);
    m_columnWidth = std::min(std::floor((sheet.contentWidth() - m_titleWidth) / count), 14 * sheet.em());
    if (cells > m_columnWidth - 7)
        m_cellStyle = m_cellStyle.scaled(std::max(0.6, (m_columnWidth - 9) / cells));
}

qsizetype MatrixChart::roomForColumns(const Sheet& sheet)
{
    return std::max<qsizetype>(2, static_cast<qsizetype>(0.75 * sheet.contentWidth() / (3.8 * sheet.em())));
}

QRectF MatrixChart::addHeads()
{
    const TextStyle first = m_sheet.body().bold();
    const TextStyle& further = m_sheet.small();
    const double pitch = std::round(1.15 * m_sheet.em());
    const auto [corner, heads] = ColumnNames::of(m_matrix.columns, first, further, m_columnWidth - 2);
    qsizetype lineCount = 1;
    for (const QStringList& lines : heads)
        lineCount = std::max(lineCount, lines.size());

    const QRectF strip = m_sheet.take(lineCount * pitch + 0.7 * m_sheet.em());
    const double top = strip.top() + 0.2 * m_sheet.em() + pitch / 2;
    Drawing& over = m_sheet.over();
    over.text({strip.left() + m_indent, top}, further.elided(corner, m_titleWidth - m_indent - m_sheet.em()), further);
    for (qsizetype column = 0; column < heads.size(); ++column) {
        for (qsizetype line = 0; line < heads[column].size(); ++line) {
            over.text({cellRect(strip, column).center().x(), top + line * pitch}, heads[column][line],
                      line == 0 ? first : further, Qt::AlignHCenter);
        }
    }
    return strip;
}

QRectF MatrixChart::addRow(const MatrixRow& row, double furtherIndent)
{
    const double indent = m_indent + furtherIndent;
    const double room = m_titleWidth - indent - m_sheet.em() / 2;
    const bool wraps = m_sheet.body().width(row.title) > room;
    const TextStyle style = wraps ? m_sheet.small().in(m_sheet.theme().text) : m_sheet.body();
    QStringList lines = style.wrapped(row.title, room);
    if (lines.size() > 2)
        lines = QStringList{lines.first(), style.elided(lines.mid(1).join(u' '), room)};
    const QRectF strip = m_sheet.take(m_rowHeight);
    m_sheet.over().lines({strip.left() + indent, strip.center().y() - (lines.size() - 1) * style.size() / 2}, lines,
                         style, style.size());
    for (qsizetype column = 0; column < row.cells.size(); ++column)
        drawCell(row.cells[column], cellRect(strip, column));
    return strip;
}

QRectF MatrixChart::cellRect(const QRectF& strip, qsizetype column) const
{
    return {std::round(strip.left() + m_titleWidth) + column * m_columnWidth + 1, strip.top() + 1, m_columnWidth - 2,
            strip.height() - 2};
}

void MatrixChart::drawCell(const MatrixCell& cell, const QRectF& rect)
{
    using Mark = MatrixCell::Mark;
    constexpr double radius = 4;
    const ChartTheme& theme = m_sheet.theme();
    const QColor color = theme.verdict(cell.verdict);
    Drawing& under = m_sheet.under();
    TextStyle style = m_cellStyle.in(color);
    if (cell.mark == Mark::Recovered) {
        under.fill(rect, color, radius);
        under.fill(rect.adjusted(1.5, 1.5, -1.5, -1.5), theme.background, radius - 1);
    } else if (isChange(cell.verdict)) {
        // Two ranges of depth, since no text reads well on the shades between them.
        const bool isDeep = cell.strength > 0.5;
        under.fill(rect, translucent(color, isDeep ? 0.72 + 0.28 * cell.strength : 0.14 + 0.4 * cell.strength), radius);
        style = style.in(isDeep ? textOn(color) : mixed(color, theme.text, 0.3));
    } else {
        under.fill(rect, cell.mark == Mark::StillWorse ? translucent(theme.worse, 0.1) : theme.panel, radius);
        style = style.in(cell.mark == Mark::StillWorse ? theme.worse : color);
    }
    const double dot = std::round(m_sheet.em() / 4);
    if (cell.text.isEmpty())
        under.fill({rect.center() - QPointF(dot, dot) / 2, QSizeF(dot, dot)}, translucent(style.color(), 0.6), dot / 2);
    else if (cell.text == u"✕") // Fonts draw it small.
        under.cross(rect.center(), 0.6 * m_sheet.em(), style.color());
    else
        m_sheet.over().text(rect.center(), style.elided(cell.text, rect.width()), style, Qt::AlignHCenter);
}

} // namespace clgauge
