//! The words that people put in a log, in lower case. Each list is parted by spaces.

/// A line for each colour, with what it is called. Any of them stands for a stock's colour that has another.
pub const HUES: &str = "\
    white 白 ⚪ ⬜ 🤍
    red 红 紅 🔴 🟥 ❤ ♥
    orange 橙 橘 🟠 🟧 🧡
    yellow 黄 黃 🟡 🟨 💛
    green 绿 綠 🟢 🟩 💚
    teal cyan 青 🩵
    blue 蓝 藍 🔵 🟦 💙
    purple violet 紫 🟣 🟪 💜
    pink 粉 粉红 粉紅 🩷
    brown 棕 褐 咖啡 🟤 🟫 🤎
    black 黑 ⚫ ⬛ 🖤
    grey gray 灰 🩶
    gold golden 金
    silver 银 銀
    hidden secret 隐藏 隱藏
    clear transparent 透明
    rainbow 彩虹 🌈
    cream beige 米
    rose magenta 玫红
    mint 薄荷
    olive 橄榄";

/// Before a colour, each makes another colour.
pub const SHADES: &str = "light dark pale deep bright sky 深 浅 淡 暗 亮 天 墨 草 大 酒 湖";

pub const TOTALS: &str = "total totals subtotal sum summary overall altogether 累计 统计 总结 合计 合計 总计 總計 小计 共计 总共 一共 总数 汇总 共";
pub const LUCKY: &str = "lucky wish 许愿 許願 幸运 幸運 心愿";
pub const NO_LUCKY_COLOUR: &str = "none no n/a - — / 无 無 没有";
pub const TIMES: &str = "x × ✖ * ＊";
/// They follow a count.
pub const MEASURES: &str = "box boxes pcs times 个 個 只 隻 盒 次 枚 包";
/// They come before a number that counts orders or boxes.
pub const NUMBERED: &str = "round order box game day no. # 订单 单号 轮次 序号";
/// They come after one.
pub const ORDERS: &str = "单 單 轮 輪 局 场 把 天 组";

/// They follow a price.
pub const MONEY: &str = "元 块";
/// What a pivot table calls the rows that have no colour.
pub const BLANKS: &str = "(blank) (空白) （空白）";

/// They say nothing of the boxes.
pub const FILLERS: &str = "colour colours color colors result results turtle turtles opened grand and then of a \
    is i got 颜色 顏色 色 款 号 號 结果 乌龟 龟 的 和 有 是 为 我 今天 昨天 拆 开 出 到 了";

/// What the heading of a column may be, or have in it.
pub mod headings {
    pub const COLOUR: &str = "colour color colours colors 颜色 顏色 花色 款式";
    /// These are the colours only if no column is headed so.
    pub const RESULT: &str = "result results outcome turtle turtles opened labels 结果 乌龟 拆出 开出 行标签";
    pub const NAME: &str = "name 名称 名字";
    pub const COUNT: &str =
        "count counta counts quantity qty tally times frequency many 数量 數量 个数 只数 次数 件数 计数 频数";
    /// These may count the boxes, or number them, or give the purchase.
    pub const PERHAPS_COUNT: &str = "boxes number num n amount 盒数 数目";
    pub const ORDER: &str = "round order game 单 單 轮 輪 局 场次";
    pub const NUMBERING: &str = "no id index 序号";
    pub const BOX: &str = "box 盒 个";
    pub const OTHER: &str = "bought price cost paid date day time note notes comment remark share percent expected \
        weight bonus status terms id no index seller buyer 购买 下单 价 金额 日期 时间 备注 占比 比例 应有 期望 权重 奖励 是否 序号 \
        卖家 主播 买家";
}

pub fn each(list: &'static str) -> impl Iterator<Item = &'static str> + Clone {
    list.split_whitespace()
}
