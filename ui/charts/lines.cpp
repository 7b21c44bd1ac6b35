#include "ui/charts/lines.h"

namespace clgauge {

Line plainLine(const std::function<void(Sheet&)>& draw, const QString& spoken)
{
    return {.spoken = spoken, .draw = [draw](Sheet& sheet, const LineLook&) { draw(sheet); }};
}

Line gapLine(double ems)
{
    return plainLine([ems](Sheet& sheet) { sheet.take(ems * sheet.em()); });
}

Line foldLine(const QString& id, const QString& title, const QList<Line>& children)
{
    const auto draw = [title](Sheet& sheet, const LineLook& look) {
        const QRectF strip = sheet.take(2.4 * sheet.em());
        const double middle = strip.center().y();
        const double left = strip.left() + std::round(1.2 * sheet.em());
        drawHandle(sheet, middle, look);
        const double width = sheet.over().text({left, middle}, title, sheet.body().in(sheet.theme().mutedText));
        sheet.under().line({left + width + sheet.em(), middle}, {strip.right(), middle}, sheet.theme().grid);
    };
    return {.id = id, .spoken = title, .draw = draw, .children = children, .isFold = true};
}

void drawHandle(Sheet& sheet, double middle, const LineLook& look)
{
    if (look.canOpen) {
        sheet.over().triangle({sheet.left() + 0.35 * sheet.em(), middle}, 0.6 * sheet.em(),
                              look.isOpen ? Qt::DownArrow : Qt::RightArrow, sheet.theme().mutedText);
    }
}

QRectF stripeOf(const Sheet& sheet, const QRectF& strip)
{
    return strip.adjusted(-sheet.em() / 2, 0, sheet.em() / 2, 0);
}

void drawStripe(Sheet& sheet, const QRectF& strip, const LineLook& look)
{
    if (look.isStriped)
        sheet.under().fill(stripeOf(sheet, strip), sheet.theme().stripe, 3);
}

void addOutline(Sheet& sheet, const Outline& outline)
{
    if (outline.head)
        outline.head(sheet);
    Stripes stripes;
    for (const Line& line : outline.lines)
        line.draw(sheet, {.isStriped = stripes.next(line)});
}

} // namespace clgauge
