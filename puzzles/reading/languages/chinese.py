"""The Chinese grammar of moves, puzzles and game words. Traditional characters are read as Simplified ones."""

_DIGITS = dict(zip("一二三四五六七八九", range(1, 10), strict=True))
_TENS = {"": 0, "十": 10} | {f"{word}十": 10 * value for word, value in _DIGITS.items()}
_ONES = {"": 0} | _DIGITS

NUMERALS = {tens + ones: _TENS[tens] + _ONES[ones] for tens in _TENS for ones in _ONES if tens or ones}
NUMERALS |= {word: value for value, word in enumerate("甲乙丙丁", 1)}
NUMERALS |= {"零": 0, "两": 2, "两百": 200} | {f"{word}百": 100 * value for word, value in _DIGITS.items()}

FILLERS = "了 请 吧 啦 再 又 就 再次 再度 再一次 一次 重新 继续 直接 完全 一下 恰好 正好 刚好 准确 精确 谢谢"
_TRADITIONAL = """
    將将 滿满 裝装 進进 從从 裡里 裏里 壺壶 這这 個个 號号 兩两 給给 後后 著着 現现 時时 為为 爲为 餘余 還还 請请 繼继
    續续 轉转 傾倾 乾干 淨净 間间 龍龙 頭头 侖仑 驟骤 內内 邊边 麼么 們们 當当 並并 於于 樣样 剛刚 準准 確确 謝谢 銷销
    棄弃 來来 開开 幫帮 積积 別别 標标 獲获 稱称 測测 湊凑 無无 沒没 總总 費费 許许 夠够 隻只 閉闭 體体 潑泼 丟丢 與与
    罈坛 較较 變变 隨随 則则 補补 窮穷 對对 納纳 鐘钟 脫脱 誇夸 過过 關关 訂订
"""
SPELLINGS = {pair[0]: pair[1] for pair in _TRADITIONAL.split()}

_LONG_FILLERS = [word for word in FILLERS.split() if len(word) > 1]  # `继续`
_NUMBER = "[零一二两三四五六七八九十百千万]{1,8}"  # `二十五`
_POURED_AWAY = r"倒了(?=吧|(?!\ ?\w))"  # the `倒了` that ends a clause, as in `把A倒了`
WORD = "|".join([*_LONG_FILLERS, _NUMBER, _POURED_AWAY])  # any other character is a word by itself

WORDS = """
SPELLED += 一
UNIT += litre:(升 | 公升) | millilitre:毫升 | gallon:加仑 | pint:品脱 | quart:夸脱
      | catty:斤 | kilogram:(公斤 | 千克) | gram:克
VESSEL = [水 | 油 | 酒 | 量] (壶 | 桶 | 杯 | 瓶 | 罐 | 缸 | 坛 | 碗 | 盆) [子] | 容器
LIQUID = 水 | 液体 | scarce:(油 | [葡萄 | 啤] 酒 | [牛] 奶 | 果汁 | 醋)  # which no tap gives
TAP = [水] 龙头 | 水池 | 池塘 | 池子 | 水源 | 河 | 湖 | 井
INSIDE = 里 [面 | 边] | [之 | 当] 中 | 内
SIZE = [最 | 较] (largest:大 | smallest:小) [号] | middle:中间 | medium:中 [号 | 等]
ORDINAL = 第 position:NUMBER [个 | 只] | last:最后一个 | position:(甲 | 乙 | 丙 | 丁)
"""

MOVES = """
GAP += "、" | DIGITS "、" | 然后 | 接着 | 接下来 | 最后 | 首先 | 其次 | 之后 | 随后 | 后 | 先 | 并 [且] | 现在
     | 此时 | 这时 | 这样 | [这] 使得
     | (解 | 答 | 答案 | 结果) ":" | 那么 | 则 | 于是 | 好 [的] | 原来 | 我们 [可以] | 步骤 NUMBER | 第 NUMBER (步 | 次)
TIMES += count:NUMBER (次 | 遍)

NAMED_JUG += [空 [的] | [装] 满 [LIQUID] 的 | 原 | 那个 | 这个] DESCRIBED
           | tank:水箱 | (empty:空 | full:满) 的 [那个 | VESSEL]
           | it:pronoun:(它 | 其 | 之) | other:另 [外] 一 [个 | 只] [VESSEL]
DESCRIBED = [(容量 | 容积) [为 | 是]] capacity:NUMBER UNIT (的 [那个] | [装 | 容量] [的] [空 | 满] [SIZE] VESSEL)
          | letter:LETTER [号] VESSEL | VESSEL letter:LETTER
          | position:NUMBER 号 [VESSEL] | VESSEL position:DIGITS
          | number:FIGURE (的 | [的] VESSEL)
          | (SIZE | ORDINAL | leftmost:左边 | last:右边) [的] [VESSEL]

OBJECT = 把 | 将
FROM = 从 | 由 | 用 | 拿
TOWARDS = 往 | 向 | 给 | 朝
INTO = 入 [到] | 进 [到 | 去] | 到 | 给 | 向 | 往 | 至 | 回 [到] | 在
ALL = 全部 | 全都 | 全 | 都 | 所有
LEFTOVER = ([所] 剩 [下 | 余] | 留下 | 余下 | 多余) [的]
POUR = 倒 | 倾倒 | 灌 | casual:strict:(注 | 转 | 转移 | 移 | 加 | 装 | 放 | 导)
# To fill by pouring may mean from the tap or from a jug.
POUR_FULL = (倒 | 灌 | 注 | 加 | 填 | 补) 满
FILL = (装 | 接 | 盛 | 取 | 打 | 充 | 放 | 舀) 满 | 满上 | (接 | 打) 水 | vague:POUR_FULL
EMPTY = (倒 | 清 | 排 | 放 | 泼 | 腾) (空 | 掉 | 光 | 干净 | 干) | 倒出 [去 | 来] | 倒完 | 倒去 | 倒没 | 丢掉 | 清零
FROM_TAP = (FROM | 在 | 去) (TAP [INSIDE] | LIQUID)

AMOUNT = amount:NUMBER UNIT [[的] LIQUID]
GIVER = source:JUG [INSIDE] [的] [ALL [的]] [LEFTOVER] [AMOUNT | LIQUID] [ALL]
TAKER = [[已 | 此时] (剩 [有] | 装有 | 有) NUMBER UNIT [LIQUID] 的] target:JUG [INSIDE] [去]
# Water whose jug is not named: the position must say which it is.
LOOSE = source:((LEFTOVER | 这 | 那) held:NUMBER UNIT [[的] LIQUID] | rest:LEFTOVER [LIQUID]) [ALL]
      | source:(amount:NUMBER UNIT LIQUID | measure:NUMBER UNIT [的 LIQUID]) [ALL]
JUST_FILLED = source:it:[[OBJECT] [里面的] LIQUID] [ALL]

MOVE += [ARROW] (FILLING | POURING | EMPTYING)

FILLING = [FROM_TAP] [OBJECT | TOWARDS | 在] target:JUG {(和 | 与) target:JUG} [INSIDE] [的 LIQUID]
          [先] [FROM_TAP] [ALL] FILL [[amount:NUMBER UNIT] LIQUID]
        | [OBJECT | FROM] TAP [INSIDE] [的 LIQUID] POUR [LIQUID] INTO target:JUG [INSIDE]
        | 用 target:JUG [FROM_TAP] (FILL | (取 | 装 | 打 | 接) [一 VESSEL] LIQUID) [LIQUID]
        | target:MEASURE LIQUID 装满 | (打 | 装 | 接 | 盛) [满] 一 VESSEL target:MEASURE [[的] LIQUID]
        | (取 | 打 | 接) target:MEASURE whole:[LIQUID]
        | [FROM_TAP | OBJECT LIQUID] FILL target:JUG {(和 | 与) target:JUG} [[的] LIQUID]

POURING = [OBJECT] source:MEASURE [ALL] POUR INTO target:MEASURE [INSIDE]
        | [OBJECT] source:MEASURE TOWARDS target:MEASURE [INSIDE] 倒 [LIQUID]
        | [OBJECT] LOOSE [ALL] ((POUR INTO | 倒满) TAKER | 倒 target:it:进去)
        | target:JUG INSIDE 倒 (入 | 进) (LOOSE | source:JUG [[INSIDE] 的 LIQUID])
        | TOWARDS TAKER (POUR [入 | 进] (LOOSE | GIVER) | POUR_FULL source:JUG [INSIDE] 的 LIQUID)
        | [OBJECT | FROM] GIVER (POUR | EMPTY) [AMOUNT | LIQUID] [POUR] INTO TAKER
        | [OBJECT | FROM] GIVER 倒出 [来] (FILL | POUR INTO) TAKER
        | OBJECT GIVER "," (POUR INTO | POUR_FULL) TAKER
        | [OBJECT | FROM] GIVER 倒 TAKER
        | [OBJECT | FROM] GIVER TOWARDS TAKER (POUR_FULL | POUR [入 | 进]) [AMOUNT | LIQUID]
        | FROM source:JUG [INSIDE] OBJECT (AMOUNT | LIQUID) POUR INTO TAKER
        | FROM GIVER [来 | 去 | 倒 LIQUID] (FILL TAKER | [OBJECT] target:JUG FILL)
        | [OBJECT] GIVER (POUR_FULL TAKER | OBJECT target:JUG POUR_FULL)
        | [OBJECT] target:JUG 用 GIVER FILL
        | 倒 [LIQUID] [从] (LOOSE | GIVER) INTO TAKER
        | JUST_FILLED (POUR INTO TAKER | 倒 [LIQUID] INTO TAKER | TOWARDS TAKER 倒 [入 | 进] [LIQUID])

EMPTYING = [OBJECT] source:MEASURE EMPTY | 清空 source:MEASURE
         | [OBJECT] LOOSE EMPTY
         | [OBJECT | 从] GIVER {(和 | 与) source:JUG} [ALL] EMPTY [amount:NUMBER UNIT] [LIQUID]
         | [OBJECT] GIVER 倒 INTO (TAP | 地上 | 下水道) [INSIDE]
         | (OBJECT GIVER | source:JUG [INSIDE] [的] LIQUID [ALL]) "倒了"  # without either, "A倒了" is "A fell over"
         | EMPTY (LOOSE | GIVER {(和 | 与) source:JUG})

OPENING += casual:([从] source:letter:LETTER 到 target:letter:LETTER)

CLAIM += (直到 | 直至 | 到 | 至 | 使) (either:REACHED 或 [者] either:REACHED | REACHED) [为止] | [jug:JUG] STATE 为止
       | earlier:(INSIDE [已 [经]] | 已 [经] | 原 [本]) 有 level:NUMBER UNIT [[的] LIQUID]
       | "(" [只] [能 | 需 [要]] (倒出 | 倒入 | 装) amount:NUMBER UNIT [LIQUID] ")"
       | jug:JUG [LIQUID] [已] (full:满 | empty:(空 | 没 [有] LIQUID))
       | [jug:JUG [INSIDE]] [还 | 只] (剩 [下 | 余] | 余 [下] | 留 [下]) [有] left:NUMBER [UNIT] [[的] LIQUID]
       | (jug:JUG [INSIDE] [现在 | 现 | 还 | 只] (有 | 装 [有] | 是 | [变] 为 | 变成) | 得到)
         level:NUMBER [UNIT] [[的] LIQUID]
REACHED = [OBJECT] [jug:JUG | 后者] [被] STATE
STATE = [倒 | 装 | 灌] (full:满 | empty:(空 | 完 | 光))
LOOSE_CLAIM += {OF_LEVELS} STATING {OF_LEVELS | STATING} figure:NUMBER {OF_LEVELS | STATING}
OF_LEVELS = figure:NUMBER | UNIT | VESSEL | SIZE | LIQUID | INSIDE | JUG_LETTER | 的 | 还 | 只 | 各 | 都
          | 已 [经] | 和 | 共 | 现 | 没 | 此时 | 这时 | 现在 | 这样 | 则 | 那么 | 便 | 即 | 会
STATING = 有 | 为 | 是 | 剩 [下 | 余] | 余 [下] | 留 [下] | 得到

MENTION += fill:满 | empty:EMPTY | pour:倒 [INTO towards:()] | (往 | 向) towards:() | 从 away:()

SURE_JUG = (LETTER | DIGITS UNIT) [[的] VESSEL]
MUSING += 或
HALF_POUR += [OBJECT] SURE_JUG 倒 [INTO]
ATTEMPT += ((装 | 倒) 满 | 清空 | 倒掉) SURE_JUG TAIL
         | [OBJECT | FROM | TOWARDS] SURE_JUG [INSIDE] (FILL | EMPTY | 倒 INTO) TAIL
"""

PUZZLES = """
SPELLED += 两
UNIT += tael:两
AND = "," | "、" | 和 | 与 | 跟 | 及 | 以及
NEVER = 不能 | 不许 | 不准 | 不可 [以] | 不允许 | 禁止
EACH = 个 | 只
SIZES = SIZE_IN_DIGITS {[AND] SIZE_IN_DIGITS | AND size:SPELLED ANY_UNIT}
      | {size:SPELLED [ANY_UNIT] AND [一 EACH]} size:SPELLED ANY_UNIT
LISTED = size:NUMBER [ANY_UNIT] AND [一 EACH] SIZES
ENDED = [HOLDS] SIZE_IN_DIGITS {"、" SIZE_IN_DIGITS} ("、" | 和) SIZE_IN_DIGITS ","  # so the next size is no part of it
HOLDS = (容量 | 容积 | 体积 | 大小) [分别] [为 | 是 | ":"]
      | [分别] (能 | 可 | 可以) (装 | 盛 | 容纳) | 分别 (为 | 是 | 装)
FULL = full:((装 | 盛) 满) [level:NUMBER ANY_UNIT] [LIQUID]
FILLED = [[","] INSIDE] ([是] FULL | 是 full:满 的 | (装有 | 盛有 | 有) level:NUMBER ANY_UNIT [的] LIQUID)
REFERENCE = capacity:NUMBER ANY_UNIT [的] VESSEL | (SIZE | ORDINAL) [的] VESSEL | letter:("A" | b | c | d) [VESSEL]

JUGS = [again:其中] [copies:NUMBER EACH] [空 [的] | FULL 的] [HOLDS] (LISTED | size:NUMBER ANY_UNIT)
       [各一 EACH] [doubt:full:LIQUID 的 | [装 | 容量] [的]]
       ([空 | full:满] [大 | 小] VESSEL | 的 doubt:UNKNOWN) [各一 EACH] [FILLED]
     | copies:NUMBER EACH [是 | 装 | HOLDS] SIZES [doubt:LIQUID]
     | HOLDS SIZES [LIQUID] | again:其中 size:NUMBER ANY_UNIT [的] [中] FILLED
AIM = 得到 | 得出 | 取得 | 获得 | 获取 | 量取 | 测量
    | (量 | 倒 | 取 | 称 | 装 | 凑 | 分 | 打 | 舀 | 盛 | 弄 | 测) (出 | 到 | 得) | 量 | 取 | 得 | 要 | 求
    | 目标 [是 | 为] [":"] | ARROW
AMOUNT = amount:NUMBER [ANY_UNIT] [[的] LIQUID]
PLACE = (jug:REFERENCE | ([其中] 一 | 某) EACH VESSEL | named:VESSEL) [INSIDE]
TOTAL = total:(总共 | 一共 | 共 | 合计 | 加起来 | 合起来)
GOAL = wanted:((在 PLACE (AIM | 留下) | (使 [得] | 让) PLACE (AIM | 有 | 装 [有] | 剩 [下])) AMOUNT)
     | AIM (AMOUNTS | [TOTAL] wanted:AMOUNT)
     | [两 EACH VESSEL [INSIDE]] TOTAL (AIM | 有) wanted:AMOUNT
     | wanted:(each:各 AIM AMOUNT)

SHARE = share:NUMBER ANY_UNIT
SHARING = divide:halves:(平分 | 等分 | 均分 | 平均分 | 对半分) [[成 | 为 | 给] parts:NUMBER (份 | 半 | [个] 人)]
        | divide:(分成 | 分为 | 分给) parts:NUMBER (halves:(半 | 等份) | (EACH | 份) [SHARE])
        | doubt:() (AIM | 成 | 为) parts:NUMBER (EACH | 份) SHARE
        | (各 | 每人 | 每份) [都] [得 | 有 | 是 | 装] SHARE
SOURCE = closed:(封闭 | 没有 (TAP | 其他水) | NEVER [(把 | 将) LIQUID] (倒掉 | 浪费))
       | tap:((无限 | 无穷 | 足够) [多] | [从] TAP [INSIDE])
TWIST = narrow:([窄] [水] 龙头 [":"] jug:REFERENCE) | tank:(水箱 [":"] jug:REFERENCE | jug:REFERENCE 是 水箱)
      | narrow:(只有 jug:REFERENCE (能 | 可以) | 只能 [给 | 往 | 用 | 装满] jug:REFERENCE)
      | tank:(jug:REFERENCE (只进不出 | 只能进 | NEVER 倒) | NEVER (从 | 倒空) jug:REFERENCE)
      | one_way:(单向 | 下一个 | 顺时针)
RULES = thrift:((用 | 耗 | 浪费) [的] LIQUID [量] 最少 | 最少 [的] LIQUID | 最省 | 少于 NUMBER ANY_UNIT)
      | limit:(NUMBER (步 | 次))
      | rule:((NEVER | 只能) [把 | 将 | 往 | 向 | 从 | 装满 | 倒满 | 清空] REFERENCE | REFERENCE NEVER | 漏 | 至少)

CONDITION += 总 | 只 | 不
RULE_WORD += 满 | 合计 | 总共 | 一共 | 总和 | 总量
SUBJECT += VESSEL | LIQUID | 倒
GROUPS = doubt:jugs:(copies:(两 | NUMERAL | DIGITS) EACH size:NUMBER ANY_UNIT) AND 一 EACH jugs:JUGS

FACT += doubt:TWIST | RULES | SHARING | state:(jug:((SIZE | ORDINAL) [的] VESSEL) FILLED)
      | goal:wanted:(jug:REFERENCE INSIDE 得到 AMOUNT) | GROUPS | jugs:ENDED | [doubt:AIM] jugs:JUGS
      | goal:GOAL | count:NUMBER EACH [空] VESSEL | jugs:LISTED
      | supply:NUMBER ANY_UNIT [的] LIQUID | SOURCE | LIQUID
      | doubt:(full:((装 | 盛) 满) | maybe_each:各 | 在 named:(SIZE | UNKNOWN) VESSEL)
HARMLESS += 怎么 [样] | 怎样 | 如何 | [现 | 现在 | 还 | 另] 有 | [只 | 使 | 利] 用 | [给] 你 | 我 [们]
          | 一 EACH | 的 | AND | 问 | 才能 | 能 | 可以 | 吗 | 呢 | 没有刻度 | 假设
"""

COMMANDS = """
COMMAND += [给 [我] | 来 | [我] (要 | 需要)] hint:A_HINT | stuck:(A_HINT "?" | [我] 卡住)
         | undo:TAKE_BACK [count:NUMBER [步 | 次] | (上 | 这) [一] 步]
         | undo_all:(全部 TAKE_BACK | TAKE_BACK (全部 | 所有))
         | restart:(重来 | 重开 | 重置 | 从头 (开始 | 来) | "重新" (开始 | 来)) | [我] give_up:放弃 | skip:跳过
         | help:(帮助 | 怎么玩 ["?"])
         | yes:((是 | 对 | 好) [的] | 确定) | no:(不 [是 | 对 | 要 | 用] | 否 | 取消)
         | stop:((停止 | 关闭 | 退订) [提醒] | 取消提醒)
A_HINT = [[[下] 一] (个 | 点)] 提示
TAKE_BACK = 撤销 | 撤消 | 撤回 | 悔棋
"""
