// A game in cocos2d-x's style: tap the apples before they land.
#include <SimpleAudioEngine.h>
#include <cocos2d.h>

USING_NS_CC;

class Orchard : public CCLayerGradient {
public:
    CREATE_FUNC(Orchard)

    bool init() override {
        initWithColor(ccc4(110, 180, 240, 255), ccc4(220, 240, 200, 255));
        setTouchMode(kCCTouchesOneByOne);
        setTouchEnabled(true);
        setKeypadEnabled(true);
        for (float x = 0; x < getContentSize().width;) {
            CCSprite *hedge = CCSprite::create("hedge.png");
            hedge->setAnchorPoint(CCPointZero);
            hedge->setPositionX(x);
            addChild(hedge, 1);
            x += hedge->getContentSize().width;
        }
        score = CCLabelTTF::create("Tap the apples", "Marker Felt", 32);
        score->setPosition(ccp(400, 440));
        addChild(score, 2);
        addChild(apples = CCSpriteBatchNode::create("apple.png"));
        schedule(schedule_selector(Orchard::dropApple), 0.4f);
        return true;
    }

    void dropApple(float) {
        CCSprite *apple = CCSprite::createWithTexture(apples->getTexture());
        apple->setPosition(ccp(40 + 720 * CCRANDOM_0_1(), 500));
        apples->addChild(apple);
        apple->runAction(CCRepeatForever::create(CCRotateBy::create(1, 120)));
        apple->runAction(CCSequence::create(CCEaseIn::create(CCMoveBy::create(2.5f, ccp(0, -520)), 1.5f),
                                            CCRemoveSelf::create(), NULL));
    }

    bool ccTouchBegan(CCTouch *touch, CCEvent *) override {
        CCObject *each;
        CCARRAY_FOREACH(apples->getChildren(), each) {
            CCNode *apple = static_cast<CCNode *>(each);
            if (apple->boundingBox().containsPoint(touch->getLocation())) {
                pick(apple);
                return true;
            }
        }
        return false;
    }

    void keyBackClicked() override { CCDirector::sharedDirector()->end(); }

private:
    void pick(CCNode *apple) {
        CCParticleSystem *burst = CCParticleExplosion::createWithTotalParticles(40);
        burst->setPosition(apple->getPosition());
        burst->setLife(0.6f);
        burst->setLifeVar(0.2f);
        burst->setAutoRemoveOnFinish(true);
        addChild(burst);
        apple->removeFromParent();
        score->setString(CCString::createWithFormat("Apples: %d", ++picked)->getCString());
        CocosDenshion::SimpleAudioEngine::sharedEngine()->playEffect("apple.ogg");
    }

    CCSpriteBatchNode *apples = NULL;
    CCLabelTTF *score = NULL;
    int picked = 0;
};

class AppDelegate : private CCApplication {
    bool applicationDidFinishLaunching() override {
        CCEGLView::sharedOpenGLView()->setDesignResolutionSize(800, 480, kResolutionShowAll);
        CCFileUtils::sharedFileUtils()->addSearchPath(ASSETS);
        CCScene *scene = CCScene::create();
        scene->addChild(Orchard::create());
        CCDirector::sharedDirector()->runWithScene(CCTransitionFade::create(0.5f, scene));
        return true;
    }

    void applicationDidEnterBackground() override { CCDirector::sharedDirector()->stopAnimation(); }
    void applicationWillEnterForeground() override { CCDirector::sharedDirector()->startAnimation(); }
};

HEDGEROW_APPLICATION(AppDelegate)
