#include "ui/charts/matrixchart.h"

#include "ui/widgets/colors.h"

namespace clgauge {

MatrixChart::MatrixChart(const Sheet& sheet, const Matrix& matrix, double indent, double leastColumnWidth)
    : m_theme(sheet.theme())
    , m_body(sheet.body())
    , m_small(sheet.small())
    , m_cellStyle(sheet.body().bold())
    , m_indent(indent)
    , m_rowHeight(std::round(2.1 * sheet.em()))
{
    double titles = 6 * sheet.em();
    QSet<QString> texts;
    for (const MatrixRow& row : matrix.rows) {
        titles = std::max(titles, m_body.width(row.title));
        for (const MatrixCell& cell : row.cells)
            texts << cell.text();
    }
    double cells = 1;
    for (const QString& text : std::as_const(texts))
        cells = std::max(cells, m_cellStyle.width(text));
    const qsizetype count = std::max<qsizetype>(1, matrix.columns.size());
    const double roomForTitles = std::max(0.25 * sheet.contentWidth(), sheet.contentWidth() - 4.6 * sheet.em() * count);
    m_titleWidth = std::min(indent + titles + sheet.em(), roomForTitles);
    m_columnWidth =
        std::floor(std::clamp((sheet.contentWidth() - m_titleWidth) / count, leastColumnWidth, 14 * sheet.em()));
    if (cells > m_columnWidth - 7)
        m_cellStyle = m_cellStyle.scaled(std::max(0.6, (m_columnWidth - 9) / cells));
    m_names = ColumnNames::of(matrix.columns, m_body.bold(), m_small, m_columnWidth - 2);
}

qsizetype MatrixChart::roomForColumns(const Sheet& sheet)
{
    return std::max<qsizetype>(2, static_cast<qsizetype>(0.75 * sheet.contentWidth() / narrowestColumn(sheet)));
}

double MatrixChart::headHeight() const
{
    qsizetype lineCount = 1;
    for (const QStringList& lines : m_names.lines)
        lineCount = std::max(lineCount, lines.size());
    return std::round(lineCount * headPitch() + 0.7 * m_body.size());
}

void MatrixChart::drawCorner(Drawing& drawing, QPointF topLeft) const
{
    drawing.text(topLeft + QPointF(m_indent, 0.2 * m_body.size() + headPitch() / 2),
                 m_small.elided(m_names.shared, m_titleWidth - m_indent - m_body.size()), m_small);
}

void MatrixChart::drawHead(Drawing& drawing, qsizetype column, const QRectF& rect) const
{
    const QStringList& lines = m_names.lines[column];
    for (qsizetype line = 0; line < lines.size(); ++line) {
        drawing.text({rect.center().x(), rect.top() + 0.2 * m_body.size() + (line + 0.5) * headPitch()}, lines[line],
                     (line == 0 ? m_body.bold() : m_small).fitting(lines[line], m_columnWidth - 2), Qt::AlignHCenter);
    }
}

void MatrixChart::drawTitle(Drawing& drawing, const QString& title, QPointF leftMiddle, double indent) const
{
    const double room = m_titleWidth - indent - m_body.size() / 2;
    const TextStyle style = m_body.width(title) > room ? m_small.in(m_theme.text) : m_body;
    QStringList lines = style.wrapped(title, room);
    if (lines.size() > 2)
        lines = QStringList{lines.first(), style.elided(lines.mid(1).join(u' '), room)};
    drawing.lines(leftMiddle + QPointF(indent, -(lines.size() - 1) * style.size() / 2), lines, style, style.size());
}

void MatrixChart::drawCell(Drawing& drawing, const MatrixCell& cell, const QRectF& place) const
{
    using Mark = MatrixCell::Mark;
    constexpr double radius = 4;
    const QRectF rect = place.adjusted(1, 1, -1, -1);
    const QColor color = m_theme.verdict(cell.verdict);
    TextStyle style = m_cellStyle.in(color);
    if (cell.mark == Mark::Recovered) {
        drawing.fill(rect, color, radius);
        drawing.fill(rect.adjusted(1.5, 1.5, -1.5, -1.5), m_theme.background, radius - 1);
    } else if (isChange(cell.verdict)) {
        // There are two ranges of depth, since no text reads well on the shades between them.
        const bool isDeep = cell.strength > 0.5;
        drawing.fill(rect, translucent(color, isDeep ? 0.72 + 0.28 * cell.strength : 0.14 + 0.4 * cell.strength),
                     radius);
        style = style.in(isDeep ? textOn(color) : mixed(color, m_theme.text, 0.3));
    } else {
        drawing.fill(rect, cell.mark == Mark::StillWorse ? translucent(m_theme.worse, 0.1) : m_theme.panel, radius);
        style = style.in(cell.mark == Mark::StillWorse ? m_theme.worse : color);
    }

    const double dot = std::round(m_body.size() / 4);
    if (cell.text().isEmpty())
        drawing.fill({rect.center() - QPointF(dot, dot) / 2, QSizeF(dot, dot)}, translucent(style.color(), 0.6),
                     dot / 2);
    else if (cell.sign == Sign::Failed) // Fonts draw it small.
        drawing.cross(rect.center(), 0.6 * m_body.size(), style.color());
    else
        drawing.text(rect.center(), cell.text(), style.fitting(cell.text(), rect.width()), Qt::AlignHCenter);
}

void MatrixChart::addHeads(Sheet& sheet) const
{
    const QRectF strip = sheet.take(headHeight());
    drawCorner(sheet.over(), strip.topLeft());
    for (qsizetype column = 0; column < m_names.lines.size(); ++column)
        drawHead(sheet.over(), column, placeOf(column, strip));
}

QRectF MatrixChart::addRow(Sheet& sheet, const MatrixRow& row, double indent) const
{
    const QRectF strip = sheet.take(m_rowHeight);
    drawTitle(sheet.over(), row.title, {strip.left(), strip.center().y()}, indent);
    for (qsizetype column = 0; column < row.cells.size(); ++column)
        drawCell(sheet.over(), row.cells[column], placeOf(column, strip));
    return strip;
}

QRectF MatrixChart::placeOf(qsizetype column, const QRectF& strip) const
{
    return {std::round(strip.left() + m_titleWidth) + column * m_columnWidth, strip.top(), m_columnWidth,
            strip.height()};
}

} // namespace clgauge
