@import dev.patchwright.core.model.Dollars
@import dev.patchwright.core.repair.Cost
@import dev.patchwright.ui.display.Words
@param Cost cost
${Dollars.format(cost.usd())} <small>${Words.count(cost.modelCalls(), "model call")}</small>
